/** The island types: the built-in ones, and the operator's from the templates folder. */
import { join } from 'node:path'
import { isBuiltinTemplate, type Language, LANGUAGES, loadTemplate, Messages, type Template } from '../../data/index.ts'
import type { IslandType, IslandTypes } from '../../island/index.ts'
import { DIMENSIONS, MIN_BLOCK } from '../../world/index.ts'
import type { Log } from '../log.ts'
import { findTemplates, type TemplateFiles } from './folder.ts'
import { figure, Omissions, type Reading } from './formats/index.ts'
import { checkSpawn } from './placement.ts'
import { readTemplate } from './read-template.ts'
import { readSideFile, type SideFile } from './side-file.ts'
import { Terrain } from './terrain.ts'

/** The built-in templates that players choose from, with their icons. The others, such as the lobby, are not types. */
const BUILT_IN = { classic: 'grass_block', desert: 'cactus', jungle: 'jungle_sapling' }
/** With the built-in ones, a page of the picker. */
const MAX_TEMPLATES = 25
/** Operators' templates stay in memory, at about 150 bytes a block. */
const MAX_BLOCKS_IN_ALL = 500_000

export interface TemplateOptions extends Pick<Reading, 'canonicalComponents'> {
  readonly log: Pick<Log, 'info' | 'warn'>
  readonly buildArea: number
  readonly messages?: Messages
}

const inEachLanguage = (text: (language: Language) => string) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, text(language)])) as Record<Language, string>

function builtinType(id: string, icon: string, messages: Messages): IslandType {
  const text = (key: string) => inEachLanguage((language) => messages.format(language, key))
  return { id, icon, title: text(`type-${id}`), description: text(`type-${id}-description`) }
}

/** What the side file leaves out comes from the type that is replaced, or else from another language. */
function typeOf({ id, name }: TemplateFiles, side: SideFile, replaced: IslandType | undefined): IslandType {
  const text = (key: 'title' | 'description', otherwise: string) =>
    inEachLanguage(
      (language) =>
        side[key]?.[language] ?? replaced?.[key][language] ?? Object.values(side[key] ?? {})[0] ?? otherwise,
    )
  const icon = side.icon ?? replaced?.icon ?? BUILT_IN.classic
  return { id, icon, title: text('title', name), description: text('description', '') }
}

class Templates implements IslandTypes {
  private readonly types: Map<string, IslandType>
  private readonly operators = new Map<string, Template>()
  /** The built-in types that have been used. The lobby is built once, and so is not kept. */
  private readonly builtin = new Map<string, Template>()

  constructor(private readonly options: Required<TemplateOptions>) {
    this.types = new Map(Object.entries(BUILT_IN).map(([id, icon]) => [id, builtinType(id, icon, options.messages)]))
  }

  list(): readonly IslandType[] {
    return [...this.types.values()]
  }

  template(id: string): Template {
    const template = this.operators.get(id) ?? this.builtin.get(id) ?? loadTemplate(id)
    if (this.types.has(id) && !this.operators.has(id)) this.builtin.set(id, template)
    return template
  }

  /** Throws, saying why, with nothing changed. */
  add(files: TemplateFiles): void {
    const { id } = files
    if (this.operators.size === MAX_TEMPLATES) throw new Error(`the limit is ${MAX_TEMPLATES} templates`)
    const isType = this.types.has(id) || !isBuiltinTemplate(id)
    const side = files.sideFile ? readSideFile(files.sideFile) : {}
    const omissions = new Omissions()
    const template = this.read(files, side, id === 'lobby' ? -2 * MIN_BLOCK : this.options.buildArea, omissions)
    const total = [template, ...this.operators.values()].reduce((sum, { blocks }) => sum + blocks.length, 0)
    if (total > MAX_BLOCKS_IN_ALL)
      throw new Error(`all templates together may have ${figure(MAX_BLOCKS_IN_ALL)} blocks`)
    this.operators.set(id, template)
    if (isType) this.types.set(id, typeOf(files, side, this.types.get(id)))
    this.report(files, template, omissions)
  }

  private read({ id, build }: TemplateFiles, side: SideFile, area: number, omissions: Omissions): Template {
    const builtin = isBuiltinTemplate(id) ? loadTemplate(id) : undefined
    const dimension = DIMENSIONS[id === 'the_nether' || id === 'the_end' ? id : 'overworld']
    if (build)
      return readTemplate(build, side, {
        ...this.options,
        omissions,
        area,
        dimension,
        biome: builtin?.biome ?? 'plains',
      })
    if (!builtin) throw new Error('there is no .nbt, .schem or .json file of that name')
    if (side.paste) throw new Error('a built-in template cannot be moved with paste')
    if (side.spawn) checkSpawn(side.spawn, area, dimension)
    return { ...builtin, biome: side.biome ?? builtin.biome, spawn: side.spawn ?? builtin.spawn }
  }

  private report(
    { id, build, sideFile }: TemplateFiles,
    { blocks, biome, spawn }: Template,
    omissions: Omissions,
  ): void {
    const { log } = this.options
    const [path, place] = [build ?? sideFile, `${spawn.x} ${spawn.y} ${spawn.z}`]
    log.info(`${path} is the template ${id}: ${figure(blocks.length)} blocks, ${biome}, spawn at ${place}`)
    const lost = omissions.describe()
    if (lost.length > 0) log.warn(`${path} is used without these: ${lost.join('; ')}`)
    if (!new Terrain(blocks).bears(spawn))
      log.warn(`${path}: nobody can stand at ${place}, so players will arrive at the nearest safe spot`)
  }
}

/**
 * Reads `<dir>/templates/` once, if there is one. It never throws for an operator's file: a broken one gets a line in
 * the log and is left out.
 */
export function openTemplates(dir: string | undefined, options: TemplateOptions): IslandTypes {
  const templates = new Templates({ ...options, messages: options.messages ?? new Messages() })
  const warn = (line: string) => options.log.warn(line.replace(/\s*\n\s*/g, ' '))
  for (const files of dir === undefined ? [] : findTemplates(join(dir, 'templates'), warn)) {
    try {
      templates.add(files)
    } catch (error) {
      warn(`${files.build ?? files.sideFile} is left out: ${(error as Error).message}`)
    }
  }
  return templates
}
