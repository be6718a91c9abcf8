/** Which packs are on, and in what order, kept in `<dir>/datapacks.json`. */
import { renameSync, writeFileSync } from 'node:fs'
import { z } from 'zod'
import { SettingsError } from '../settings/errors.ts'
import { fileError, readText } from '../settings/files.ts'

export const VANILLA = 'vanilla'
/** Always on, between `vanilla` and the rest, and so in no order. */
export const WYSPA = 'wyspa'

/** An operator's pack goes by its file's name, unless a built-in pack has that. */
export const nameOfFile = (file: string): string => (file === VANILLA || file === WYSPA ? `file/${file}` : file)

export interface Order {
  /** In load order, so that later packs win. */
  readonly enabled: readonly string[]
  readonly disabled: readonly string[]
}

export type Position = 'first' | 'last' | { readonly before: string } | { readonly after: string }

const VERSION = 1
/** `wyspa` in the file can only be an operator's folder of that name. */
const names = z.array(z.string().transform((name) => (name === WYSPA ? nameOfFile(name) : name))).default([])
const orderSchema = z.object({ version: z.literal(VERSION), enabled: names, disabled: names })

/** A missing file means that nothing has been chosen. Throws a `SettingsError` for a broken one. */
export function readOrder(file: string): Order {
  const text = readText(file)
  if (!text?.trim()) return { enabled: [VANILLA], disabled: [] }
  try {
    const { enabled, disabled } = orderSchema.parse(JSON.parse(text))
    return { enabled, disabled }
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0]! : undefined
    const cause = issue ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : 'not valid JSON'
    throw new SettingsError(`${file}: ${cause}. Mend the file, or delete it to turn every pack on.`)
  }
}

/** Replaces the file in one step. Throws a `SettingsError` if it cannot. */
export function writeOrder(file: string, order: Order): void {
  try {
    writeFileSync(`${file}.tmp`, `${JSON.stringify({ version: VERSION, ...order }, null, 2)}\n`, { flush: true })
    renameSync(`${file}.tmp`, file)
  } catch (error) {
    throw fileError(`write ${file}`, error)
  }
}

/** As in vanilla: a pack that is gone loses its place, a new one is turned on last, and a disabled one stays off. */
export function reconciled(order: Order, present: readonly string[]): Order {
  const on = [...new Set([VANILLA, ...order.enabled, ...present])]
  const exists = (name: string) => name === VANILLA || present.includes(name)
  return { enabled: on.filter((name) => exists(name) && !order.disabled.includes(name)), disabled: order.disabled }
}

/** The built-in packs are always under the others, so nothing goes before them. */
export function withEnabled(order: Order, name: string, position: Position): Order {
  const { enabled } = order
  let index = position === 'first' ? 0 : enabled.length
  if (typeof position === 'object') {
    index = 'before' in position ? enabled.indexOf(position.before) : enabled.indexOf(position.after) + 1
  }
  return { enabled: enabled.toSpliced(index, 0, name), disabled: order.disabled.filter((other) => other !== name) }
}

export function withDisabled({ enabled, disabled }: Order, name: string): Order {
  return { enabled: enabled.filter((other) => other !== name), disabled: [...disabled, name] }
}
