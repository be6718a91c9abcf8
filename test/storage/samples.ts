import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished } from 'vitest'
import { StorageError } from '../../storage/index.ts'

/** Removed when the test ends. */
export function scratchFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

export const scratchFile = () => join(scratchFolder(), 'wyspa.db')

/** Works on the file behind the storage's back. */
export function withRaw(file, use) {
  const db = new Database(file)
  try {
    return use(db)
  } finally {
    db.close()
  }
}

const pose = { x: 0.5, y: 65, z: -3.25, yaw: 90, pitch: -12.5 }

export const player = (id, more = {}) => ({
  id,
  name: `Name_${id}`,
  worldId: 'lobby',
  pose,
  gameMode: 'survival',
  flying: false,
  heldSlot: 3,
  inventory: [{ item: 'wooden_pickaxe', count: 1, components: { damage: 3 } }, ...Array(40).fill(null)],
  loose: [{ item: 'dirt', count: 64 }],
  lastSeen: 1_800_000_000_000,
  ...more,
})

export const island = (id, more = {}) => ({
  id,
  kind: 'player',
  ownerId: 'ola',
  ownerName: 'Ola',
  name: 'Żółta wyspa',
  type: 'classic',
  status: 'ready',
  requestedAt: 1_800_000_000_000,
  size: 128,
  spawn: pose,
  members: [],
  trusted: [],
  whitelist: [],
  bans: [{ id: 'x', name: 'X', reason: 'rude', at: 5 }],
  permissions: { 'member.fly': false },
  access: 'private',
  biome: 'plains',
  pvp: false,
  explosions: false,
  mobSpawning: true,
  time: 'normal',
  weather: 'normal',
  points: { blocks: 0, quests: 0, team: 0, helpers: 0, blueprints: 0 },
  visits: 0,
  rating: { stars: 0, votes: 0 },
  ...more,
})

export const chunk = (x, z, block = 'oak_log[axis=y]') => ({
  x,
  z,
  sections: [{ y: -4, palette: ['air', block], cells: Uint16Array.from({ length: 4096 }, (_, i) => +(i % 7 === 0)) }],
  blockEntities: [{ pos: { x: x * 16, y: -64, z: z * 16 }, type: 'chest', data: { items: [null] } }],
  marks: [{ pos: { x: x * 16, y: -63, z: z * 16 }, mark: 'starter' }],
})

export const world = (id, chunks, more = {}) => ({
  world: {
    id,
    dimension: 'overworld',
    biome: 'plains',
    seed: 7,
    age: 1200,
    dayTime: 6000,
    entities: [{ type: 'item', uuid: 'u', position: { x: 1, y: 2, z: 3 }, velocity: { x: 0, y: -1, z: 0 }, data: {} }],
    ticks: [{ pos: { x: 1, y: 2, z: 3 }, kind: 'fluid', target: 'water', delay: 5 }],
    updates: [{ x: -1, y: 2, z: 3 }],
    ...more,
  },
  chunks,
})

export const checkpoint = (number, more = {}) => ({ number, players: [], islands: [], worlds: [], ...more })

/** The message of the `StorageError` that the promise rejects with. */
export async function refusal(promise) {
  const error = await promise.then(
    () => 'no error',
    (error) => error,
  )
  expect(error).toBeInstanceOf(StorageError)
  expect(error.message).not.toContain('\n')
  return error.message
}
