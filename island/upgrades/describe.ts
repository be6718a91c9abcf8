import { itemName, type Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import { LIMITED, standingIn } from './block-limits.ts'
import type { Table, UpgradeKind } from './data.ts'
import { sharesOf } from './generator.ts'
import type { Levels } from './levels.ts'

interface Subject {
  readonly levels: Levels
  readonly player: Player
  readonly record: IslandRecord
  /** If it is loaded. */
  readonly island: Island | undefined
}

/** What an upgrade gives at the level `now`, and at `next` if there is one. */
export function describeUpgrade(subject: Subject, kind: UpgradeKind, now: number, next: number | undefined): Text[] {
  const { levels, player, record, island } = subject
  const line = (key: string, figure: (level: number) => string | number) =>
    player.translate(`upgrade-figure-${key}`, { figure: next ? `${figure(now)} → ${figure(next)}` : figure(now) })
  switch (kind) {
    case 'size':
      return [line(kind, (level) => `${levels.size(record, level)} × ${levels.size(record, level)}`)]
    case 'members':
    case 'warps':
      return [line(kind, (level) => levels[kind](record, level))]
    case 'limits':
      return LIMITED.map((group) => {
        const limit = line(group, (level) => levels.limits(record, level)[group])
        return island ? player.translate('upgrade-standing', { limit, count: standingIn(island, group) }) : limit
      })
    case 'generator': {
      const [has, gets] = [levels.generator(record, now), next ? levels.generator(record, next) : undefined]
      return [
        player.translate('upgrade-table-stone'),
        ...tableLines(player, { cobblestone: 1 }, has.stone, gets && { table: gets.stone }),
        player.translate('upgrade-table-basalt'),
        ...tableLines(player, { basalt: 1 }, has.basalt, gets && { table: gets.basalt }),
      ]
    }
  }
}

function tableLines(player: Player, vanilla: Table, has = vanilla, next?: { table: Table | undefined }): Text[] {
  const tables = (next ? [has, next.table ?? vanilla] : [has]).map((table) => new Map(sharesOf(table)))
  const percent = (share = 0) => player.translate('upgrade-percent', { percent: Math.round(share * 10_000) / 100 })
  return [...new Set(tables.flatMap((shares) => [...shares.keys()]))].map((block) => ({
    text: ' ',
    extra: [itemName(block), `: ${tables.map((shares) => percent(shares.get(block))).join(' → ')}`],
  }))
}
