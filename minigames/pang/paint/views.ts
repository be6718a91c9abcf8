import type { PickupKind, Run, Theme } from '../core/index.ts'

// What there is to paint, with every text in the player's language. A view is never changed, only replaced.

/** The words around a game. */
export interface Captions {
  readonly level: string
  readonly name: string
  readonly wind: string
  readonly go: string
  /** Shown over the field between spells of play. */
  readonly banner?: { readonly heading: string; readonly line: string; readonly isBad?: boolean }
}

/** A game as it stands. */
export interface Scene {
  readonly run: Run
  readonly captions: Captions
}

export interface Choices {
  readonly labels: readonly string[]
  readonly cursor: number
  /** About the choice under the cursor. */
  readonly note: string
}

export interface TitlePage extends Choices {
  readonly kind: 'title'
  readonly record: string
  readonly hint: string
}

interface Headed {
  readonly title: string
  readonly theme: Theme
  readonly hint: string
}

/** A list of boards, beside a picture of the one under the cursor. */
export interface BoardsPage extends Headed, Choices {
  readonly kind: 'boards'
  readonly slippery: boolean
  readonly facts: string
}

export interface TablePage extends Headed {
  readonly kind: 'table'
  /** The widths add up to 320. */
  readonly columns: readonly { readonly heading: string; readonly width: number; readonly isNumber?: boolean }[]
  readonly rows: readonly (readonly string[])[]
  /** The row that stands out, or -1. */
  readonly cursor: number
  readonly note: string
  /** Pictured under the rows. */
  readonly boards?: readonly number[]
  /** Whether the first row is a champion's. */
  readonly crowned?: boolean
}

export interface HelpPage extends Headed {
  readonly kind: 'help'
  /** Each is led by a key's cap, a pick-up, or a term. */
  readonly entries: readonly ({ readonly text: string } & (
    { key: string } | { pickup: PickupKind } | { term: string }
  ))[]
}

/** A box over a game, or over a backdrop. */
export interface DialogPage extends Choices {
  readonly kind: 'dialog'
  readonly behind: Scene | Theme
  readonly title: string
  readonly mood?: 'good' | 'bad'
  readonly score?: number
  readonly lines: readonly string[]
}

export type Page = TitlePage | BoardsPage | TablePage | HelpPage | DialogPage
