import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'

/** Gives a player what using that item would, and says whether it was new to them. It gets the id without the prefix. */
type Teacher = (player: Player, id: string) => boolean

/** Blueprints and pets for the members who did not get the item, or lost it. No item is made, so there is none to farm. */
export class Lessons {
  private readonly teachers = new Map<string, Teacher>()

  constructor(private readonly sky: Skyblock) {}

  /** For the custom items whose ids begin so. */
  teach(prefix: string, teacher: Teacher): void {
    this.teachers.set(prefix, teacher)
  }

  /** Gives a member whatever they lack of those that the island's levels and quests have earned. */
  catchUp(player: Player, record: IslandRecord): void {
    const { points, quests, realm } = this.sky
    const lead = `${player.translate('reward-lesson')} `
    for (const id of new Set([...points.levels.itemsEarnedOn(record), ...quests.itemsEarnedOn(record)])) {
      const [prefix, teacher] = [...this.teachers].find(([each]) => id.startsWith(each)) ?? []
      if (!prefix || !teacher?.(player, id.slice(prefix.length))) continue
      player.client.showMessage({ text: lead, color: 'green', extra: [realm.progression.items.get(id)!.name(player)] })
    }
  }
}
