import { dyes, type Json, type JsonObject } from '../../../data/index.ts'
import { isList, isObject, parseJson } from '../../../recipes/index.ts'
import type { SignData, SignSide } from '../../../survival/index.ts'
import { fieldsOf, listOf } from './json.ts'

/** 1.21.4, the last version to keep text as JSON inside a string. */
const LAST_WITH_JSON_TEXT = 4189
/** As much as a player can write. */
const MAX_LINE = 90

/** The fields that `readSign` covers. */
export const SIGN_FIELDS = /^(front_text|back_text|is_waxed|(Filtered)?Text[1-4]|Color|GlowingText)$/

function wordsOf(text: Json | undefined): string {
  if (isList(text)) return text.map(wordsOf).join('')
  if (isObject(text)) return wordsOf(text.text ?? text.fallback ?? text.translate) + wordsOf(text.extra)
  return String(text ?? '')
}

function plainLine(text: Json | undefined, dataVersion: number): string {
  const parsed = typeof text === 'string' && dataVersion <= LAST_WITH_JSON_TEXT ? parseJson(text) : undefined
  const plain = wordsOf(parsed?.ok ? parsed.json : text).replace(/§[0-9a-fk-or]?|[\p{Cc}\p{Cs}]/giu, '')
  return [...plain].slice(0, MAX_LINE).join('')
}

function sideOf({ messages, color, has_glowing_text }: JsonObject, dataVersion: number): SignSide | undefined {
  const lines = [0, 1, 2, 3].map((line) => plainLine(listOf(messages)[line], dataVersion))
  if (!lines.some(Boolean)) return undefined
  const dye = typeof color === 'string' && dyes.has(color) ? color : 'black'
  return { lines, color: dye, glowing: Boolean(has_glowing_text) }
}

/** The words alone, without styles or click events. Before 1.20 a sign had only a front. */
export function readSign(nbt: JsonObject, dataVersion: number): SignData {
  const messages = [1, 2, 3, 4].map((line) => nbt[`Text${line}`] ?? '')
  const old = { messages, color: nbt.Color, has_glowing_text: nbt.GlowingText }
  const front = sideOf(fieldsOf(nbt.front_text ?? old), dataVersion)
  const back = sideOf(fieldsOf(nbt.back_text), dataVersion)
  return { ...(front && { front }), ...(back && { back }), ...(nbt.is_waxed ? { waxed: true } : {}) }
}
