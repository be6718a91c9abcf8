/** How a part of the progression declares its data: a file that operators can replace, and the custom items that it makes. */
import type { z } from 'zod'
import type { Language, MessageArgs } from '../../data/index.ts'
import type { Fields } from './fields.ts'

/** Whoever a text is for. A player is one. */
export interface Reader {
  readonly language: Language
  translate(key: string, args?: MessageArgs): string
}

export interface CustomItem {
  /** Such as `wyspa:minion/oak/1`. */
  readonly id: string
  /** The vanilla item that it is drawn as. */
  readonly looks: string
  readonly glows?: boolean
  name(reader: Reader): string
  lore?(reader: Reader): readonly string[]
}

export interface DataFile<T = unknown> {
  /** The file is `<name>.yml`. */
  readonly name: string
  /** `fields.anyItem` knows the custom items of the files before this one. */
  schema(fields: Fields): z.ZodType<T>
  items?(data: T): Iterable<CustomItem>
}

export const defineDataFile = <T>(file: DataFile<T>): DataFile<T> => file

/** One load of all the files. A reload makes another, so ask `realm.progression` each time. */
export interface Progression {
  of<T>(file: DataFile<T>): T
  readonly items: ReadonlyMap<string, CustomItem>
}
