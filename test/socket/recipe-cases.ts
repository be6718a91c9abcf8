/** One recipe or more of every type, with its result as a client decodes it. The values are worked out from the rules. */
const _ = null
const ring = (outer, middle) => [...Array(4).fill(outer), middle, ...Array(4).fill(outer)]
const RED_DYE = 14
const FIREWORK = { red: 0xb3312c, blue: 0x253192, white: 0xf0f0f0 }
const CREEPER_BANNER = 'blue_banner[banner_patterns=[{pattern:creeper,color:red}]]'
const STAR = { shape: 'star', colors: [FIREWORK.red, FIREWORK.blue], fadeColors: [], hasTrail: true, hasTwinkle: false }
const FADING_STAR = { ...STAR, fadeColors: [FIREWORK.white] }

/** Cases run in order, and later ones use what earlier ones made. `id` finds a number in the client's registries. */
export function recipeCases(id) {
  const creeper = { layers: [{ pattern: { patternId: id('banner_pattern', 'creeper') }, colorId: RED_DYE }] }
  const enchanted = (name, level) => ({ enchantments: [{ id: id('enchantment', name), level }] })
  const sherds = ['angler_pottery_sherd', 'brick', 'skull_pottery_sherd', 'heart_pottery_sherd']
  return [
    {
      recipe: 'crafting_table',
      station: 'inventory',
      inputs: ['oak_planks', 'birch_planks', 'oak_planks', 'cherry_planks'],
      makes: [1, 'crafting_table'],
    },
    {
      ...{ recipe: 'suspicious_stew_from_poppy', station: 'inventory' },
      inputs: ['poppy', 'bowl', 'red_mushroom', 'brown_mushroom'],
      makes: [
        1,
        'suspicious_stew',
        { suspicious_stew_effects: { effects: [{ effect: id('mob_effect', 'night_vision'), duration: 100 }] } },
      ],
    },
    // Mirrored, and against the right edge.
    {
      recipe: 'wooden_hoe',
      inputs: [_, 'oak_planks', 'oak_planks', _, 'stick', _, _, 'stick'],
      makes: [1, 'wooden_hoe'],
    },
    // (176, 46, 38) and (60, 68, 170) average (118, 57, 104), which is brightened by 173 / 118.
    {
      recipe: 'leather_helmet_dyed',
      inputs: ['red_dye', 'leather_helmet[damage=3]', 'blue_dye'],
      makes: [1, 'leather_helmet', { damage: 3, dyed_color: 0xad5398 }],
    },
    {
      recipe: 'tipped_arrow',
      inputs: ring('arrow', 'lingering_potion[potion_contents={potion:"minecraft:long_poison"}]'),
      makes: [8, 'tipped_arrow', { potion_contents: { potionId: id('potion', 'long_poison'), customEffects: [] } }],
    },
    {
      recipe: 'decorated_pot',
      inputs: [_, sherds[0], _, sherds[1], _, sherds[2], _, sherds[3]],
      makes: [1, 'decorated_pot', { pot_decorations: { decorations: sherds.map((name) => id('item', name)) } }],
    },
    {
      recipe: 'blue_banner_duplicate',
      inputs: ['blue_banner', CREEPER_BANNER],
      makes: [1, 'blue_banner', { banner_patterns: creeper }],
    },
    {
      recipe: 'shield_decoration',
      inputs: ['shield[damage=9]', 'blue_banner'],
      makes: [1, 'shield', { damage: 9, banner_patterns: creeper, base_color: 'blue' }],
    },
    {
      recipe: 'firework_star',
      inputs: ['red_dye', 'gunpowder', 'blue_dye', 'gold_nugget', 'diamond'],
      makes: [1, 'firework_star', { firework_explosion: STAR }],
    },
    {
      recipe: 'firework_star_fade',
      inputs: ['firework_star', 'white_dye'],
      makes: [1, 'firework_star', { firework_explosion: FADING_STAR }],
    },
    {
      recipe: 'firework_rocket',
      inputs: ['paper', 'gunpowder', 'gunpowder', 'firework_star'],
      makes: [3, 'firework_rocket', { fireworks: { flightDuration: 2, explosions: [FADING_STAR] } }],
    },
    // 50 + 100 uses are left of 250, and 5% adds 12. Only curses stay.
    {
      recipe: 'repair_item',
      inputs: ['iron_pickaxe[damage=200,enchantments={efficiency:2,vanishing_curse:1}]', 'iron_pickaxe[damage=150]'],
      makes: [1, 'iron_pickaxe', { damage: 88, enchantments: enchanted('vanishing_curse', 1) }],
    },
    {
      recipe: 'lime_shulker_box',
      inputs: ['shulker_box[custom_name="Skarby"]', 'lime_dye'],
      makes: [1, 'lime_shulker_box', { custom_name: 'Skarby' }],
    },
    {
      recipe: 'book_cloning',
      async before(shop) {
        await shop.give('writable_book')
        await shop.hold('writable_book')
        await shop.c.editBook(['Żółw'], { title: 'Dziennik' })
      },
      inputs: ['written_book', 'writable_book', 'writable_book'],
      makes: [
        2,
        'written_book',
        {
          written_book_content: {
            rawTitle: 'Dziennik',
            author: 'Ola',
            generation: 1,
            pages: [{ content: 'Żółw' }],
            resolved: true,
          },
        },
      ],
    },
    {
      recipe: 'map_cloning',
      async before(shop) {
        await shop.give('map')
        await shop.hold('map')
        await shop.c.useItem()
        await shop.server.game.settle()
      },
      inputs: ['filled_map', 'map', 'map'],
      makes: [3, 'filled_map', { map_id: 0 }],
    },
    { recipe: 'map_extending', inputs: ring('paper', 'filled_map'), makes: [1, 'filled_map', { map_id: 1 }] },
    { recipe: 'glass', station: 'furnace', ticks: 200, inputs: ['red_sand', 'coal'], makes: [1, 'glass'] },
    {
      recipe: 'iron_ingot_from_blasting_raw_iron',
      station: 'blast_furnace',
      ticks: 100,
      inputs: ['raw_iron', 'coal'],
      makes: [1, 'iron_ingot'],
    },
    {
      recipe: 'cooked_beef_from_smoking',
      station: 'smoker',
      ticks: 100,
      inputs: ['beef', 'coal'],
      makes: [1, 'cooked_beef'],
    },
    {
      recipe: 'baked_potato_from_campfire_cooking',
      station: 'campfire',
      ticks: 600,
      inputs: ['potato'],
      makes: [1, 'baked_potato'],
    },
    {
      recipe: 'stone_brick_slab_from_stone_stonecutting',
      station: 'stonecutter',
      inputs: ['stone'],
      makes: [2, 'stone_brick_slab'],
    },
    {
      ...{ recipe: 'netherite_sword_smithing', station: 'smithing_table' },
      inputs: [
        'netherite_upgrade_smithing_template',
        'diamond_sword[damage=7,enchantments={sharpness:3}]',
        'netherite_ingot',
      ],
      makes: [1, 'netherite_sword', { damage: 7, enchantments: enchanted('sharpness', 3) }],
    },
    {
      ...{ recipe: 'coast_armor_trim_smithing_template_smithing_trim', station: 'smithing_table' },
      inputs: ['coast_armor_trim_smithing_template', 'leather_helmet', 'redstone'],
      makes: [
        1,
        'leather_helmet',
        {
          damage: 3,
          dyed_color: 0xad5398,
          trim: {
            material: { materialId: id('trim_material', 'redstone') },
            pattern: { patternId: id('trim_pattern', 'coast') },
          },
        },
      ],
    },
  ]
}
