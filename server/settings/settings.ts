import { declarations, type Declaration, type Value } from './declarations.ts'

type Groups = typeof declarations
type Values = {
  readonly [G in keyof Groups]: {
    readonly [N in keyof Groups[G]]: Groups[G][N] extends Declaration<infer T> ? T : never
  }
}

export type Settings = Values & {
  /** The server's folder. */
  readonly dir: string
  /** `icon` is a PNG of 64 x 64. */
  readonly server: { readonly icon?: Buffer }
}

export type SettingsOverrides = { [G in keyof Settings]?: Partial<Settings[G]> }

export type SettingsFile = 'server.properties' | 'config.yml'

/** A declaration with every name that it goes by. */
export interface Setting extends Declaration {
  readonly group: keyof Groups
  readonly name: string
  readonly file: SettingsFile
  /** Within its section: `build-area`. */
  readonly key: string
  /** Within its file: `islands.build-area`. */
  readonly path: string
  readonly variable: string
}

const groups = Object.keys(declarations) as (keyof Groups)[]

export const allSettings: readonly Setting[] = groups.flatMap((group) =>
  Object.entries<Declaration>(declarations[group]).map(([name, declaration]): Setting => {
    const key = declaration.key ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
    const [file, path] =
      group === 'server' ? (['server.properties', key] as const) : (['config.yml', `${group}.${key}`] as const)
    const variable = `WYSPA_${path.replace(/[.-]/g, '_').toUpperCase()}`
    return { ...declaration, group, name, file, key, path, variable }
  }),
)

/** `chosen` gives a value of the setting's own kind, or undefined for its default. */
export function assemble(
  dir: string,
  icon: Buffer | undefined,
  chosen: (setting: Setting) => Value | undefined,
): Settings {
  const valuesOf = (group: keyof Groups): Record<string, Value> =>
    Object.fromEntries(
      allSettings
        .filter((setting) => setting.group === group)
        .map((setting) => [setting.name, chosen(setting) ?? setting.fallback]),
    )
  const values = Object.fromEntries(groups.map((group) => [group, valuesOf(group)])) as Values
  return { dir, ...values, server: { ...values.server, ...(icon && { icon }) } }
}

/** Touches no file, and does not hold the overrides to the ranges that operators get. */
export function defaultSettings(overrides: SettingsOverrides = {}): Settings {
  const chosen = ({ group, name }: Setting) => (overrides[group] as Record<string, Value> | undefined)?.[name]
  return assemble(overrides.dir ?? 'run', overrides.server?.icon, chosen)
}
