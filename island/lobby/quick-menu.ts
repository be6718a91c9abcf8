import { type Button, openMenu, type Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'

/** Each button does what a command does, and that checks the player's rights and the combat lock. */
export function openQuickMenu(sky: Skyblock, player: Player): void {
  const button = (name: string, item: string, press: Button['press']): Button => ({
    icon: { item, name: player.translate(`quick-${name}`), lore: [player.translate(`quick-${name}-lore`)] },
    press,
  })
  const goHome = () => {
    player.screen.close()
    sky.travel.home(player)
  }
  const playPang = () => {
    player.screen.close()
    sky.arcade.play(player)
  }
  const switchLanguage: Button['press'] = ({ right }) => {
    player.chosenLanguage = right ? undefined : player.language === 'pl' ? 'en' : 'pl'
    player.say('good', right ? 'lang-automatic' : 'lang-chosen')
    openQuickMenu(sky, player)
  }
  openMenu(player, {
    title: player.translate('quick-title'),
    rows: 3,
    buttons: () => ({
      9: button('island', 'grass_block', goHome),
      11: button('visit', 'ender_eye', () => sky.visits.openList(player)),
      13: button('ranking', 'gold_ingot', () => sky.visits.openRanking(player)),
      15: button('society', 'blue_banner', () => sky.societies.openMenu(player)),
      17: button('language', 'name_tag', switchLanguage),
      22: button('pang', 'fire_charge', playPang),
    }),
  })
}
