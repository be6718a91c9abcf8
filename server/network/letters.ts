/** What the servers of a network write to each other. One of a kind that a server does not know is passed over. */
import type { Notice } from '../../commands/index.ts'
import type { Language } from '../../data/index.ts'
import type { ChangeNotice } from '../../storage/index.ts'

export interface Present {
  readonly id: string
  readonly name: string
  readonly language: Language
}

export interface PresenceLetter {
  readonly kind: 'presence'
  readonly from: string
  /** `came` has everyone on that server. */
  readonly whole: boolean
  readonly came: readonly Present[]
  readonly went: readonly string[]
}

export type Letter =
  | ChangeNotice
  | PresenceLetter
  /** The sender may have missed letters, and asks who is there. */
  | { readonly kind: 'hello'; readonly from: string }
  | { readonly kind: 'notice'; readonly notice: Notice }
