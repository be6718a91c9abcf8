import type { Json, JsonObject } from '../../../data/index.ts'
import { isList, isObject } from '../../../recipes/index.ts'

/** Empty for anything but a list. */
export const listOf = (json: Json | undefined): readonly Json[] => (isList(json) ? json : [])

/** Empty for anything but an object. */
export const fieldsOf = (json: Json | undefined): JsonObject => (isObject(json) ? json : {})

/** Whether a value says nothing: absent, zero, or without content. */
export const isBlank = (json: Json | undefined): boolean =>
  typeof json === 'object' && json !== null ? Object.values(json).every(isBlank) : !json
