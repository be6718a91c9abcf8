import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

export const GAME_VERSION = '26.1'
export const PROTOCOL_VERSION = 775

export type Json = string | number | boolean | null | readonly Json[] | JsonObject
export interface JsonObject {
  readonly [key: string]: Json | undefined
}

const require = createRequire(import.meta.url)

/** A file that ships with the package, by its path from the package's root. The same from source and from dist/. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve('wyspa/package.json')), ...parts)
}

/**
 * Parses one of minecraft-data's tables for our game version, such as `blocks`. The library's own loader is bypassed
 * because it keeps every table and its indexes alive. The caller states the shape.
 */
export function readGameTable<T>(name: string): T {
  const file = require.resolve(`minecraft-data/minecraft-data/data/pc/${GAME_VERSION}/${name}.json`)
  return JSON.parse(readFileSync(file, 'utf8')) as T
}

/** The form of an id used everywhere inside the game and its saves: `stone`, but `mypack:gems`. */
export const shortId = (id: string): string => (id.startsWith('minecraft:') ? id.slice(10) : id)

/** The form of an id used on the wire and in data packs: `minecraft:stone`. */
export const fullId = (id: string): string => (id.includes(':') ? id : `minecraft:${id}`)
