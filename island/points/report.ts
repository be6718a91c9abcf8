/** Points in the chat. */
import { blockOfItem, itemOfBlock } from '../../data/index.ts'
import { customItemId } from '../../recipes/index.ts'
import { itemName, type Player } from '../../survival/index.ts'
import type { ItemStack, Text } from '../../world/index.ts'
import { type IslandRecord, POINT_SOURCES, totalPoints } from '../ports.ts'
import { levelOf, pointsForLevel } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { POINTS } from './data.ts'

const BAR_LENGTH = 30

/** Where an island stands, as lines in the reader's language. */
export function standingOf(sky: Skyblock, reader: Player, record: IslandRecord) {
  const t = reader.translate.bind(reader)
  const [level, points] = [levelOf(record), totalPoints(record)]
  const [from, to] = [pointsForLevel(level), pointsForLevel(level + 1)]
  const filled = Math.floor((BAR_LENGTH * (points - from)) / (to - from))
  const { team, helpers } = sky.realm.progression.of(POINTS)
  const today = sky.points.activity.today(record, reader.id)
  const about = {
    blocks: t('points-about-blocks', { points: sky.points.blocks.ofTemplate(record) }),
    quests: t('points-about-quests'),
    team: t(today.done ? 'points-about-team-done' : 'points-about-team', { ...team, minutes: today.minutes }),
    helpers: t('points-about-helpers', helpers),
    blueprints: t('points-about-blueprints'),
  }
  const rest = { text: '|'.repeat(BAR_LENGTH - filled), color: 'dark_gray' }
  return {
    level: t('figure-level', { level }),
    points: t('figure-points', { points }),
    next: t('level-next', { level: level + 1, needed: to, points: to - points }),
    bar: { text: '|'.repeat(filled), color: 'green', extra: [rest] } satisfies Text,
    sources: POINT_SOURCES.map((source) => ({
      source,
      figure: t(`figure-points-${source}`, { points: record.points[source] }),
      about: about[source],
    })),
  }
}

export function tellLevel(sky: Skyblock, reader: Player, record: IslandRecord): void {
  const { client } = reader
  const { level, points, next, bar, sources } = standingOf(sky, reader, record)
  reader.say('hint', 'info-title', { island: record.name })
  client.showMessage({ text: `${level} `, color: 'white', extra: [bar] })
  client.showMessage({ text: points, color: 'white' })
  for (const { figure, about } of sources) {
    client.showMessage({ text: `  ${figure}`, color: 'gray', hover_event: { action: 'show_text', value: about } })
  }
  client.showMessage({ text: next, color: 'yellow' })
  const coming = sky.points.levels.nextNew(record)
  const reward = sky.points.levels.promisedTo(reader, record, coming)
  const parts = reward ? sky.rewards.describe(reader, reward) : []
  if (parts.length === 0) return
  const extra = parts.flatMap((part, i) => [i > 0 ? ', ' : ' ', part])
  client.showMessage({ text: reader.translate('level-reward', { level: coming }), color: 'gray', extra })
}

/** Of the custom items, only spawners place a block. */
function blockPlacedBy(stack: ItemStack): string | undefined {
  const custom = customItemId(stack)
  if (!custom) return blockOfItem(stack.item)
  return custom.startsWith('wyspa:spawner/') ? 'spawner' : undefined
}

/** What the held stack would be worth once placed. */
export function tellValue({ realm }: Skyblock, reader: Player): void {
  const stack = reader.inventory.held() ?? reader.inventory.held('offhand')
  const block = stack && blockPlacedBy(stack)
  if (!block) return reader.say('hint', 'value-no-block', {}, '/island value all')
  const each = realm.progression.of(POINTS).values.get(block) ?? 0
  const { count } = stack
  const key = each === 0 ? 'value-none' : count === 1 ? 'value-one' : 'value-stack'
  const text = reader.translate(key, { points: each, count, total: each * count })
  reader.client.showMessage({
    text: '',
    color: each > 0 ? 'green' : 'gray',
    extra: [itemName(itemOfBlock(block) ?? stack.item), `: ${text}`],
    click_event: { action: 'run_command', command: '/island value all' },
  })
}
