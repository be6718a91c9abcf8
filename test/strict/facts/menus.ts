/** Menus in id order, with the number of slots that are their own. */
export const MENUS = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((rows) => [`generic_9x${rows}`, rows * 9])),
  ...{ generic_3x3: 9, crafter_3x3: 10, anvil: 3, beacon: 1, blast_furnace: 3, brewing_stand: 5, crafting: 10 },
  ...{ enchantment: 2, furnace: 3, grindstone: 3, hopper: 5, lectern: 1, loom: 4, merchant: 3, shulker_box: 27 },
  ...{ smithing: 4, smoker: 3, cartography_table: 3, stonecutter: 2 },
}

/** How many numbers a menu has, for those with any. */
export const MENU_VALUES = {
  ...{ furnace: 4, blast_furnace: 4, smoker: 4, stonecutter: 1, smithing: 1, anvil: 1, loom: 1, lectern: 1 },
  ...{ beacon: 3, brewing_stand: 2, enchantment: 10, crafter_3x3: 10 },
}

export const INVENTORY_SIZE = 46
export const HOTBAR = 36
export const OFF_HAND = 45

/** A window's slot count, and its first slot that shows the player's 36 items. A lectern shows none of them. */
export function menuLayout(type) {
  if (type === 'lectern') return { size: 1, playerStart: 1 }
  return { size: MENUS[type] + 36, playerStart: type === 'crafter_3x3' ? 9 : MENUS[type] }
}
