import { openMenu, type Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { Editor } from './editor.ts'
import { mainMenu } from './main-menu.ts'
import { settingsMenu } from './settings-menu.ts'
import { statisticsMenu } from './statistics-menu.ts'
import { typesMenu } from './types-menu.ts'

/** An island's settings, and the windows that lead to everything else. */
export class IslandSettings {
  constructor(private readonly sky: Skyblock) {}

  /** For the island that the player's commands act on. If there is none, they are told. */
  editor(player: Player): Editor | undefined {
    const record = this.sky.islandFor(player)
    return record && new Editor(this.sky, player, record)
  }

  open(player: Player): void {
    const editor = this.editor(player)
    if (editor) openMenu(player, settingsMenu(editor))
  }

  openStatistics(player: Player): void {
    const editor = this.editor(player)
    if (editor) openMenu(player, statisticsMenu(editor))
  }

  openMain(player: Player): void {
    openMenu(player, mainMenu(this.sky, player))
  }

  openTypes(player: Player): void {
    openMenu(player, typesMenu(this.sky, player))
  }
}
