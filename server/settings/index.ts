/** Settings from server.properties, config.yml, variables and flags. Start at declarations.ts. */
export { SettingsError } from './errors.ts'
export { loadSettings, type SettingsFlags } from './load.ts'
export { defaultSettings, type Settings, type SettingsOverrides } from './settings.ts'
