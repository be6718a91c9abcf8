/** What a minion wears, and the sign above its head. */
import type { Messages } from '../../data/index.ts'
import { itemName } from '../../survival/index.ts'
import { type Equipment, type ItemStack, stackOf, type Text } from '../../world/index.ts'
import type { Need } from './area.ts'
import type { Job, MinionType } from './data.ts'
import { mainProduct, numeral, TIERS } from './tiers.ts'

/** Why it does not work. `retired` is a type that the data no longer has, and `clock` a clock that was set back. */
export type Trouble = 'full' | 'ground' | 'clock' | 'retired' | Need

const TOOLS = { mine: 'pickaxe', dig: 'shovel', farm: 'hoe', chop: 'axe', hunt: 'sword' }
/** Each serves two tiers. */
const MATERIALS = ['wooden', 'stone', 'iron', 'golden', 'diamond', 'netherite']

export const UNDRESSED: Equipment = { mainhand: null, offhand: null, feet: null, legs: null, chest: null, head: null }

function toolOf(job: Job, tier: number): ItemStack {
  const tool = stackOf(job === 'fish' ? 'fishing_rod' : `${MATERIALS[(tier - 1) >> 1]}_${TOOLS[job]}`)
  return tier === TIERS ? { ...tool, components: { enchantment_glint_override: true } } : tool
}

export function outfitOf({ job, head, colour }: MinionType, tier: number): Equipment {
  const dyed = (item: string) => ({ item, count: 1, components: { dyed_color: parseInt(colour.slice(1), 16) } })
  return {
    mainhand: toolOf(job, tier),
    offhand: null,
    feet: dyed('leather_boots'),
    legs: dyed('leather_leggings'),
    chest: dyed('leather_chestplate'),
    head: stackOf(head),
  }
}

/** Everyone sees the same one: each client names the product itself, and a trouble is written in both languages. */
export function signOf(messages: Messages, type: MinionType | undefined, tier: number, trouble?: Trouble): Text {
  const title = type ? [itemName(mainProduct(type)), ` ${numeral(tier)}`] : [numeral(tier)]
  if (!trouble) return { text: '', color: 'gray', extra: title }
  const words = (['pl', 'en'] as const).map((language) => messages.format(language, `minion-sign-${trouble}`))
  const warning = { text: ` ⚠ ${words.join(' / ')}`, color: trouble === 'full' ? 'gold' : 'red', bold: true }
  return { text: '', color: 'gray', extra: [...title, warning] }
}
