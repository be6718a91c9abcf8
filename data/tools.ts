import { DIGGING_TOOLS, TOOL_MATERIALS } from './pack/families.ts'

/** For speed and for drops separately, the first rule that matches the block and states that field decides. */
export interface ToolRule {
  /** A block (`cobweb`), a block tag (`#mineable/pickaxe`) or several blocks. */
  readonly blocks: string | readonly string[]
  /** 1 if no rule states one. */
  readonly speed?: number
  /** False if no rule states it. */
  readonly correctForDrops?: boolean
}

export interface ToolProperties {
  readonly rules: readonly ToolRule[]
  /** Durability lost for each block that does not break instantly. */
  readonly damagePerBlock: number
  readonly breaksInCreative: boolean
}

/** The largest 32-bit float, which the game uses for "at once". */
const INSTANT = 3.4028235e38

const cutsCobweb: ToolRule = { blocks: 'cobweb', speed: 15, correctForDrops: true }
const tool = (...rules: ToolRule[]): ToolProperties => ({ rules, damagePerBlock: 1, breaksInCreative: true })
const weapon = (...rules: ToolRule[]): ToolProperties => ({ rules, damagePerBlock: 2, breaksInCreative: false })

const sword = weapon(
  cutsCobweb,
  { blocks: '#sword_instantly_mines', speed: INSTANT },
  { blocks: '#sword_efficient', speed: 1.5 },
)
const shears = tool(
  cutsCobweb,
  { blocks: '#leaves', speed: 15 },
  { blocks: '#wool', speed: 5 },
  { blocks: ['vine', 'glow_lichen'], speed: 2 },
)

/** How an item digs; undefined if like a bare hand. */
export function toolPropertiesOf(item: string): ToolProperties | undefined {
  if (item === 'shears') return shears
  if (item === 'mace' || item === 'trident') return weapon()
  const material = TOOL_MATERIALS.find(({ prefix }) => item.startsWith(`${prefix}_`))
  if (!material) return undefined
  const kind = item.slice(material.prefix.length + 1)
  if (kind === 'sword') return sword
  if (!DIGGING_TOOLS.includes(kind)) return undefined
  return tool(
    { blocks: `#incorrect_for_${material.name}_tool`, correctForDrops: false },
    { blocks: `#mineable/${kind}`, speed: material.speed, correctForDrops: true },
  )
}
