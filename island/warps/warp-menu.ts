import {
  action,
  backButton,
  type Button,
  closing,
  frame,
  type Menu,
  openMenu,
  pagedMenu,
  type Player,
} from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { visibilityOf } from './keeper.ts'
import { mayManage, type Warp } from './warp.ts'

/** The warps of one island as one player sees them, and a page for each where they manage them. */
export class WarpMenu {
  constructor(
    private readonly sky: Skyblock,
    private readonly player: Player,
    private readonly opened: IslandRecord,
  ) {}

  open(): void {
    const { sky, player } = this
    const list = pagedMenu(player, {
      title: player.translate('warp-title', { island: this.record.name }),
      stillAllowed: () => sky.warps.isOpenTo(player, this.record),
      empty: { item: 'barrier', name: player.translate('warp-none') },
      entries: () => sky.warps.shownTo(player, this.record).map((warp) => this.entry(warp)),
      extras: () => ({
        4: this.manages ? this.adder() : undefined,
        49: backButton(player, () => sky.settings.openMain(player)),
      }),
    })
    openMenu(player, list)
  }

  private get record(): IslandRecord {
    return this.sky.directory.byId(this.opened.id) ?? this.opened
  }

  private get manages(): boolean {
    return mayManage(this.record, this.player.id)
  }

  private entry(warp: Warp): Button {
    const { sky, player } = this
    const go = closing(player, () => sky.warps.goTo(player, this.record, warp.name))
    return {
      icon: { ...this.iconOf(warp), hint: player.translate(this.manages ? 'warp-click-manage' : 'warp-click') },
      press: ({ right }) => (right && this.manages ? openMenu(player, this.page(warp.name)) : go()),
    }
  }

  private iconOf(warp: Warp): Button['icon'] {
    const { x, y, z } = blockPosOf(warp.pose)
    const lore = [visibilityOf(this.player, warp), `${x}, ${y}, ${z}`]
    return { item: warp.visibility === 'public' ? 'ender_eye' : 'ender_pearl', name: warp.name, lore }
  }

  private adder(): Button {
    const { sky, player, record } = this
    const { keeper } = sky.warps
    const figures = { count: keeper.all(record).length, limit: sky.upgrades.warpLimit(record) }
    return {
      icon: {
        item: 'lodestone',
        name: player.translate('warp-add'),
        lore: [player.translate('warp-add-about', figures)],
      },
      press: () => sky.chat.ask(player, 'warp-question', (name) => sky.warps.set(player, name)),
    }
  }

  private page(name: string): Menu {
    const { player } = this
    const { keeper } = this.sky.warps
    return {
      title: player.translate('warp-page-title', { name }),
      rows: 3,
      stillAllowed: () => this.manages && keeper.find(this.record, name) !== undefined,
      buttons: () => {
        const warp = keeper.find(this.record, name)
        const other = warp?.visibility === 'public' ? 'private' : 'public'
        const change = () => keeper.setVisibility(player, this.record, name, other)
        const remove = () => {
          keeper.delete(player, this.record, name)
          this.open()
        }
        return {
          ...frame(player, 3, () => this.open()),
          // In the top row, where the list has no warp, so that a double click on one changes nothing.
          2: action(player, other === 'public' ? 'lime_dye' : 'gray_dye', `warp-make-${other}`, change),
          6: action(player, 'lava_bucket', 'warp-delete', remove),
          13: warp && { icon: this.iconOf(warp) },
        }
      },
    }
  }
}
