import type { MessageArgs } from '../../data/index.ts'

/** Why a command was not carried out, as a message for its sender. */
export interface Problem {
  readonly ok: false
  readonly key: string
  readonly args?: MessageArgs
  /** What was probably meant. */
  readonly guess?: string
  /** The line has the wrong shape, so the command's usage is worth showing. */
  readonly showsUsage?: boolean
}

export type Outcome<T> = { readonly ok: true; readonly value: T } | Problem

export const ok = <T>(value: T): Outcome<T> => ({ ok: true, value })

export const problem = (key: string, args?: MessageArgs, guess?: string): Problem => ({ ok: false, key, args, guess })

export const misuse = (key: string, args?: MessageArgs): Problem => ({ ok: false, key, args, showsUsage: true })

/** Typed text, made fit to quote in a reply or a log: one line, with no formatting codes, and cut short. */
export function excerpt(typed: string, length = 48): string {
  const characters = [...typed.slice(0, length * 2 + 1).replace(/[\p{Cc}\p{Cs}§]/gu, '?')]
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : characters.join('')
}
