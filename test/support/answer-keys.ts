import { existsSync, readFileSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import yauzl from 'yauzl'

/** The game's own data lives beside the checkout, not in it. Comparisons use `describe.skipIf(!hasAnswerKeys)`. */
export const sharedPath = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url))

export const hasAnswerKeys = existsSync(sharedPath('vanilla'))

export const readAnswerKey = (path) => JSON.parse(readFileSync(sharedPath(`vanilla/${path}`), 'utf8'))

let vanilla

/** Every JSON file of the game's 26.1 data pack, parsed, by its path under `data/minecraft/` without `.json`. */
export function vanillaFiles() {
  return (vanilla ??= readVanilla())
}

async function readVanilla() {
  const zip = await promisify(yauzl.fromBuffer)(readFileSync(sharedPath('vanilla/vanilla-26.1.zip')), {})
  const entries = []
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry) => entries.push(entry))
    zip.on('end', resolve).on('error', reject)
  })
  const open = promisify(zip.openReadStream.bind(zip))
  const files = new Map()
  for (const entry of entries) {
    const path = /^data\/minecraft\/(.+)\.json$/.exec(entry.fileName)?.[1]
    if (path) files.set(path, JSON.parse((await buffer(await open(entry))).toString()))
  }
  return files
}
