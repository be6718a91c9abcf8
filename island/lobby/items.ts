import { type Language, LANGUAGES } from '../../data/index.ts'
import { type LentItem, lentPicture, shownAs } from '../../survival/index.ts'
import { type ItemStack, withComponent } from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { guidePages } from './guide.ts'
import { openQuickMenu } from './quick-menu.ts'

const NOTHING: ReadonlyMap<number, LentItem> = new Map()

function lentItem(look: (language: Language) => ItemStack, use: LentItem['use']): LentItem {
  const looks = Object.fromEntries(LANGUAGES.map((language) => [language, lentPicture(look(language))]))
  return { looks: looks as LentItem['looks'], use }
}

/** The guide, the quick menu and the star, which cover the last three hotbar slots of everyone in the lobby. */
export class LobbyItems {
  private items: ReadonlyMap<number, LentItem> | undefined

  constructor(private readonly sky: Skyblock) {
    sky.travel.moved.on((player, _from, to) =>
      player.inventory.lend(to === sky.lobby ? (this.items ??= this.make()) : NOTHING),
    )
  }

  private make(): ReadonlyMap<number, LentItem> {
    const { sky } = this
    const guide = lentItem(
      (language) => this.guide(language),
      ({ client }) => client.openBook('mainhand'),
    )
    const menu = lentItem(
      (language) => this.icon(language, 'compass', 'quick-title'),
      (player) => openQuickMenu(sky, player),
    )
    const star = lentItem(
      (language) => this.icon(language, 'nether_star', 'quick-island'),
      (player) => sky.travel.home(player),
    )
    return new Map([
      [6, guide],
      [7, menu],
      [8, star],
    ])
  }

  private icon(language: Language, item: string, nameKey: string): ItemStack {
    const t = (key: string) => this.sky.realm.game.messages.format(language, key)
    return shownAs({ item, name: t(nameKey), hint: t('lobby-item-hint'), glows: item === 'nether_star' })
  }

  private guide(language: Language): ItemStack {
    const content = { title: 'Wyspa', author: 'Wyspa', pages: guidePages(this.sky.realm, language), resolved: true }
    return withComponent(this.icon(language, 'written_book', 'guide-title'), 'written_book_content', content)
  }
}
