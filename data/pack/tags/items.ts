import { FUNGI, METALS, WOODS } from '../families.ts'
import { anyOf, type TagRules } from './rules.ts'

/** Kinds of item, and what stations and containers accept. */
export const itemKindTags: TagRules = {
  arrows: '*arrow',
  boats: '#chest_boats *_boat *_raft',
  chest_boats: '*_chest_{boat,raft}',
  bundles: '*bundle',
  compasses: '*compass',
  dyes: '*_dye',
  eggs: '{,blue_,brown_}egg',
  harnesses: '*_harness',
  signs: `${anyOf(WOODS)}_sign`,
  hanging_signs: '*_hanging_sign',
  metal_nuggets: `${anyOf(METALS)}_nugget`,
  fishes: '*cod *salmon *fish',
  meat: '{,cooked_}{beef,porkchop,mutton,chicken,rabbit} rotten_flesh',
  '{skulls,noteblock_top_instruments}': '*_skull *_head',
  '{coals,furnace_minecart_fuel}': '{,char}coal',
  non_flammable_wood: `*${anyOf(FUNGI)}_* -*_{fungus*,nylium,roots,wart_block}`,

  beacon_payment_items: '{iron,gold,netherite}_ingot diamond emerald',
  brewing_fuel: 'blaze_powder',
  bookshelf_books: '*book',
  lectern_books: 'writ{able,ten}_book',
  book_cloning_target: 'writable_book',
  decorated_pot_sherds: '*_pottery_sherd',
  decorated_pot_ingredients: 'brick #decorated_pot_sherds',
  loom_dyes: '#dyes',
  loom_patterns: '*_banner_pattern',
}
