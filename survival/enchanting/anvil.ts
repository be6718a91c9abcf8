import { AIR, blockState, type BlockState } from '../../data/index.ts'
import { type BlockPos, NATURE, type World } from '../../world/index.ts'
import { defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Holdings } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import { Living } from '../living/living.ts'
import type { Player } from '../player/player.ts'
import { inputSlot, spend } from '../stations/input-slot.ts'
import { resultSlot } from '../stations/made-slot.ts'
import { forge, type Forging } from './forging.ts'

const ANVILS = ['anvil', 'chipped_anvil', 'damaged_anvil']
const WEAR_CHANCE = 0.12
const HARM_PER_BLOCK = 2
const MAX_HARM = 40
const CRACK_CHANCE_PER_BLOCK = 0.05

const isAnvil = ({ name }: BlockState) => ANVILS.includes(name)

/** The next stage, and air after the last. */
function cracked(state: BlockState): BlockState {
  const next = ANVILS[ANVILS.indexOf(state.name) + 1]
  return next ? blockState(next, state.properties) : AIR
}

function ring(world: World, pos: BlockPos, cue: 'anvilUsed' | 'anvilLanded' | 'anvilBroken'): void {
  world.announce({ kind: 'blockCue', cue, pos, data: 0 }, pos)
}

function pay(player: Player, pos: BlockPos, levels: number): void {
  const { world } = player
  if (player.gameMode !== 'creative') {
    player.experience.spendLevels(levels)
    const wears = world.random('anvils').chance(WEAR_CHANCE)
    if (wears) world.edit(NATURE, (edit) => edit.setBlock(pos, cracked(world.blockAt(pos))))
  }
  ring(world, pos, isAnvil(world.blockAt(pos)) ? 'anvilUsed' : 'anvilBroken')
}

const base = inputSlot(0)
const addition = inputSlot(1)

/** The text field. A client sends it only when it changes, so it outlasts the item that it was typed for. */
interface Field {
  name?: string
}

function forgingOf(holdings: Holdings, { name }: Field): Forging | undefined {
  const { game, gameMode } = holdings.player
  const stack = base.get(holdings)
  if (!stack) return undefined
  return forge({
    tags: game.data.tags,
    base: stack,
    addition: addition.get(holdings),
    name,
    creative: gameMode === 'creative',
  })
}

/** Base 0, addition 1, result 2, then the player's 36. */
function anvilLayout(pos: BlockPos, field: Field): Layout {
  const result = resultSlot(
    (holdings) => forgingOf(holdings, field)?.result ?? null,
    (draft) => {
      const { levels, uses } = forgingOf(draft, field)!
      base.set(draft, null)
      spend(draft, addition, uses)
      draft.afterCommit(() => pay(draft.player, pos, levels))
    },
  )
  function locked(holdings: Holdings): boolean {
    const { gameMode, experience } = holdings.player
    return gameMode !== 'creative' && experience.shown.level < (forgingOf(holdings, field)?.levels ?? 0)
  }
  return {
    slots: [base, addition, { ...result, locked }, ...STORAGE],
    shiftTargets: (slot) => [slot < 2 ? STORAGE : slot === 2 ? STORAGE_BACKWARDS : [base, addition]],
  }
}

class AnvilWindow extends ItemWindow {
  private price: { readonly revision: number; readonly levels: number } | undefined

  constructor(
    player: Player,
    pos: BlockPos,
    source: WindowSource,
    private readonly field: Field = {},
  ) {
    super(player, anvilLayout(pos, field), source)
  }

  values(): number[] {
    const { player } = this
    const { inventory } = player
    if (this.price?.revision !== inventory.revision) {
      const levels = forgingOf({ player, inventory, stored: [] }, this.field)?.levels ?? 0
      this.price = { revision: inventory.revision, levels }
    }
    return [this.price.levels]
  }

  rename(name: string): void {
    this.field.name = name
    this.price = undefined
  }

  reloaded(): void {
    this.price = undefined
  }
}

export const anvils = defineBlocks(ANVILS, {
  use: (click) =>
    openStation(
      click.player,
      click,
      'anvil',
      'container.repair',
      (source) => new AnvilWindow(click.player, click.pos, source),
      isAnvil,
    ),

  fell({ world, pos, state, entity }, distance) {
    const blocks = Math.ceil(distance - 1 - 1e-6)
    if (blocks > 0) {
      for (const other of world.entitiesIn(entity.box)) {
        if (other instanceof Living)
          other.hurtByNature(world, 'falling_anvil', Math.min(MAX_HARM, blocks * HARM_PER_BLOCK))
      }
    }
    const cracks = blocks > 0 && world.random('anvils').chance(CRACK_CHANCE_PER_BLOCK * (blocks + 1))
    const left = cracks ? cracked(state) : state
    ring(world, pos, left.isAir ? 'anvilBroken' : 'anvilLanded')
    return left
  },
})
