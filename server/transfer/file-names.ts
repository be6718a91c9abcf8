import { existsSync } from 'node:fs'
import type { DimensionName } from '../../island/index.ts'

/** An island's worlds are `Ola.schem`, `Ola.nether.schem` and `Ola.end.schem`. */
const SUFFIXES: Readonly<Record<DimensionName, string>> = {
  overworld: '',
  the_nether: '.nether',
  the_end: '.end',
}

const OUTER = ['the_nether', 'the_end'] as const
const ENDING = /(\.(schem|schematic|nbt))?$/i

export const pathFor = (main: string, dimension: DimensionName): string =>
  main.replace(ENDING, (ending) => SUFFIXES[dimension] + ending)

export const dimensionNamedBy = (path: string): DimensionName | undefined =>
  OUTER.find((dimension) => path.replace(ENDING, '').toLowerCase().endsWith(SUFFIXES[dimension]))

/** The Nether's and the End's files that lie beside an overworld's. */
export const companionsOf = (main: string): string[] =>
  OUTER.map((dimension) => pathFor(main, dimension)).filter((path) => existsSync(path))
