import { deathKeyOf, type Json, readGameTable } from '../../data/index.ts'
import type { Entity, Text } from '../../world/index.ts'
import type { Damage } from '../entities/target.ts'
import type { Body } from '../player/body.ts'

/** How many names each of the game's death messages takes. */
let namesTaken: Map<string, number> | undefined

function fits(key: string, names: readonly (Text | undefined)[]): names is readonly Text[] {
  namesTaken ??= new Map(
    Object.entries(readGameTable<Record<string, string>>('language'))
      .filter(([each]) => each.startsWith('death.'))
      .map(([each, line]) => [each, line.split('%').length - 1]),
  )
  return namesTaken.get(key) === names.length && !names.includes(undefined)
}

/** A given name without its formatting. */
function plain(name: Json | Text | undefined): string | undefined {
  const text = typeof name === 'object' && name !== null && 'text' in name ? name.text : name
  return typeof text === 'string' && text !== '' ? text : undefined
}

export function nameOf(entity: Entity): Text {
  if (entity.category === 'player') return (entity as Body).player.name
  return plain(entity.traits().customName) ?? { translate: `entity.minecraft.${entity.type}` }
}

/** Vanilla's line, for clients to translate. `foe` is whoever hurt the victim shortly before. */
export function deathMessage(victim: Text, damage: Damage, foe: Text | undefined): Text {
  const { type, attacker, direct, weapon } = damage
  const culprit = attacker ?? direct
  const killer = culprit && nameOf(culprit)
  const blast = type.endsWith('explosion') && (attacker ? 'explosion.player' : 'explosion')
  const key = `death.attack.${blast || deathKeyOf(type)}`
  const choices: [string, ...(Text | undefined)[]][] = [
    [`${key}.item`, killer, plain(weapon?.components?.custom_name)],
    [key, killer],
    [`${key}.message`, { translate: `${key}.link` }],
    [`${key}.player`, foe],
    [type === 'fall' && damage.amount > 2 ? 'death.fell.accident.generic' : key],
  ]
  for (const [translate, ...others] of choices) {
    const names = [victim, ...others]
    if (fits(translate, names)) return { translate, with: names }
  }
  return { translate: 'death.attack.generic', with: [victim] }
}
