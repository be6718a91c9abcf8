import { z } from 'zod'
import type { BlockState, JsonObject, Language } from '../../data/index.ts'
import { type GameData, isSpecial, type Recipe, type UnlockProgress } from '../../recipes/index.ts'
import { blockPosOf } from '../../world/index.ts'
import { CURSOR_SLOT } from '../inventory/inventory.ts'
import type { Player } from '../player/player.ts'
import type { BookKind, BookSettings } from '../ports.ts'
import { dressed, showsCustomItems } from './dress.ts'

/** The document that holds a player's book. It is apart from their record, which is written whenever they move. */
export const recipeBookKey = (playerId: string): string => `recipeBook/${playerId}`

const ENTERING_TICKS = 4

const ids = z.array(z.string()).default([])
const tab = z.object({ open: z.boolean(), filtering: z.boolean() }).default({ open: false, filtering: false })
const savedBook = z.object({
  recipes: ids,
  toBeDisplayed: ids,
  advancements: ids,
  settings: z.object({ crafting: tab, furnace: tab, blast_furnace: tab, smoker: tab }).prefault({}),
})

/** The recipes that one player has unlocked. Ids that no loaded pack has are kept, in case their pack comes back. */
export class RecipeBook {
  private readonly known: Set<string>
  /** Known, and not looked at yet. */
  private readonly fresh: Set<string>
  private readonly progress: UnlockProgress
  private settings: BookSettings
  /** What the client's book was built from; listings are numbered anew by each load. */
  private shownData: GameData | undefined
  private shownLanguage: Language | undefined
  private checkedRevision = -1
  private limited = false
  private standingIn: BlockState | undefined

  /** Throws if `saved` is damaged. */
  constructor(
    private readonly player: Player,
    saved: JsonObject = {},
  ) {
    const { data, error } = savedBook.safeParse(saved)
    if (error) throw new Error(`damaged recipe book: ${z.prettifyError(error)}`)
    this.known = new Set(data.recipes)
    this.fresh = new Set(data.toBeDisplayed)
    this.progress = new Set(data.advancements)
    this.settings = data.settings
  }

  knows(recipeId: string): boolean {
    return this.known.has(recipeId)
  }

  /** Special recipes are in no book, so limited crafting does not bind them. */
  mayCraft(recipe: Recipe): boolean {
    const needsUnlocking = recipe.locked || (this.player.game.rules.limitedCrafting && !isSpecial(recipe))
    return !needsUnlocking || this.knows(recipe.id)
  }

  /** Unlocks those of the recipes that are new to the player, and returns how many they were. */
  learn(recipeIds: Iterable<string>): number {
    const { recipes, unlocks } = this.player.game.data
    const isNew = (id: string) => {
      const recipe = recipes.all.get(id)
      return recipe !== undefined && !this.known.has(id) && (recipe.locked || !isSpecial(recipe))
    }
    const asked = [...new Set(recipeIds)].filter(isNew)
    if (asked.length === 0) return 0
    const learnt = [...asked, ...unlocks.byKnowing(asked, this.progress).filter(isNew)]
    for (const id of learnt) {
      this.known.add(id)
      this.fresh.add(id)
    }
    this.changed()
    this.refreshResult(learnt)
    if (this.isShown()) this.show(learnt, 'new')
    return asked.length
  }

  /** Returns how many of them the player knew. */
  forget(recipeIds: Iterable<string>): number {
    const { client, game } = this.player
    const forgotten = [...recipeIds].filter((id) => this.known.delete(id))
    for (const id of forgotten) this.fresh.delete(id)
    if (forgotten.length === 0) return 0
    this.changed()
    this.refreshResult(forgotten)
    if (this.isShown()) client.hideRecipes(forgotten.flatMap((id) => game.data.recipes.listingsOf(id)))
    return forgotten.length
  }

  used(recipeId: string): void {
    this.learn([recipeId])
    this.earn((data) => data.unlocks.byCrafting(recipeId, this.progress))
  }

  seen(listing: number): void {
    const recipeId = this.player.game.data.recipes.book[listing]?.recipeId
    if (recipeId !== undefined && this.isShown() && this.fresh.delete(recipeId)) this.changed()
  }

  configure(book: BookKind, open: boolean, filtering: boolean): void {
    this.settings = { ...this.settings, [book]: { open, filtering } }
    this.changed()
  }

  /** Whether the client numbers its listings as the loaded packs do. */
  isShown(): boolean {
    return this.shownData === this.player.game.data
  }

  /** Ends a tick: follows a reload of the packs, and grants what the player's items and whereabouts earn. */
  sync(): void {
    const { game, inventory, screen, world, body, ticks } = this.player
    if (game.rules.limitedCrafting !== this.limited) screen.resend()
    this.limited = game.rules.limitedCrafting
    if (!this.isShown()) this.showAll()
    else if (this.player.language !== this.shownLanguage) this.translate()
    if (inventory.revision !== this.checkedRevision) {
      this.checkedRevision = inventory.revision
      const slots = Array.from({ length: CURSOR_SLOT }, (_, slot) => inventory.get(slot))
      this.earn((data) => data.unlocks.byItems(slots, this.progress))
    }
    if (ticks % ENTERING_TICKS !== 0) return
    const block = world.blockAt(blockPosOf(body.position))
    if (block !== this.standingIn && !block.isAir) this.earn((data) => data.unlocks.byEntering(block, this.progress))
    this.standingIn = block
  }

  /** What a grid makes can depend on the book. */
  private refreshResult(recipeIds: readonly string[]): void {
    const { game, screen } = this.player
    if (game.rules.limitedCrafting || recipeIds.some((id) => game.data.recipes.all.get(id)?.locked)) screen.resend()
  }

  private showAll(): void {
    const { client, game } = this.player
    this.shownData = game.data
    this.shownLanguage = this.player.language
    this.checkedRevision = -1
    client.showGameData(game.data)
    client.showBookSettings(this.settings)
    this.show([...this.known], 'all')
    this.earn(({ unlocks }) => [...unlocks.byJoining(this.progress), ...unlocks.byKnowing(this.known, this.progress)])
  }

  /** The server words the names of custom items, so their recipes are sent again. */
  private translate(): void {
    const { client, game, language } = this.player
    const { recipes } = game.data
    this.shownLanguage = language
    const worded = [...this.known].filter((id) => recipes.listingsOf(id).some(showsCustomItems))
    if (worded.length === 0) return
    client.hideRecipes(worded.flatMap((id) => recipes.listingsOf(id)))
    this.show(worded, 'again')
  }

  private show(recipeIds: readonly string[], which: 'new' | 'again' | 'all'): void {
    const { client, game } = this.player
    const entries = recipeIds.flatMap((id) =>
      game.data.recipes.listingsOf(id).map((listing) => ({
        listing: dressed(listing, this.player),
        notify: which === 'new' && listing.notify,
        highlight: this.fresh.has(id),
      })),
    )
    client.showRecipes(entries, which === 'all')
  }

  /** An advancement can be met, or partly met, without granting anything new, and that has to be saved too. */
  private earn(grant: (data: GameData) => readonly string[]): void {
    const before = this.progress.size
    const granted = grant(this.player.game.data)
    if (granted.length > 0 || this.progress.size !== before) this.changed()
    if (granted.length > 0) this.learn(granted)
  }

  private changed(): void {
    this.player.game.documents.save(recipeBookKey(this.player.id), () => ({
      recipes: [...this.known],
      toBeDisplayed: [...this.fresh],
      advancements: [...this.progress],
      settings: this.settings,
    }))
  }
}
