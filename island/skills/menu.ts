import { type Button, frame, type Menu, MENU_WIDTH, type Player } from '../../survival/index.ts'
import { describeBonus } from '../progression/bonus.ts'
import type { Skill } from './data.ts'
import type { Skills } from './skills.ts'

export function skillMenu(skills: Skills, player: Player): Menu {
  function labelFor([id, skill]: [string, Skill]): Button {
    const { level, experience, next, bonus } = skills.standing(player, id)
    const lore = [
      next
        ? player.translate('skill-next', { experience, needed: next.experience, coins: next.coins })
        : player.translate('skill-mastered'),
      ...describeBonus(player, bonus),
      player.translate('skill-each-level', { bonus: describeBonus(player, skill.bonus).join(', ') }),
    ]
    return {
      icon: {
        item: skill.icon,
        name: player.translate('skill-name', { skill: skill.name[player.language], level }),
        count: level,
        lore,
      },
    }
  }
  return {
    title: player.translate('skill-title'),
    rows: 3,
    buttons() {
      const labels = [...skills.data.skills].map(labelFor)
      const first = MENU_WIDTH + Math.floor((MENU_WIDTH - labels.length) / 2)
      return { ...frame(player, 3), ...Object.fromEntries(labels.map((label, index) => [first + index, label])) }
    },
  }
}
