import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { packagePath } from '../../data/index.ts'
import { onStoneFloor } from '../support/scene.ts'

export const pl = { locale: 'pl_PL' }
export const RICH = { coins: 1_000_000, crystals: 10_000 }

export const bankOf = ({ game, player }) => {
  const { skyblock } = game.parts
  return skyblock.money.balance({ island: skyblock.subjectOf(player) })
}

/** Ola on a stone floor, with a full bank and no random ticks. */
export async function richScene({ settings, ...options } = {}) {
  const scene = await onStoneFloor({ ...options, settings: { world: { randomTickSpeed: 0 }, ...settings } })
  scene.game.fund(scene.ola, RICH)
  return scene
}

/** The coins and crystals that leave the bank while `act` runs. */
export async function costOf(who, act) {
  const before = bankOf(who)
  await act()
  return [before.coins - bankOf(who).coins, before.crystals - bankOf(who).crystals]
}

/** Ola founds a society with a full bank, and takes Kuba in as a recruit. Both stand on its island. */
export async function foundSociety(game, ola) {
  const kuba = await game.join('Kuba')
  await game.console('rank Ola vip')
  for (const line of ['create Smoki', 'island', 'invite Kuba']) await ola.command(`society ${line}`)
  for (const line of ['accept Ola', 'island']) await kuba.command(`society ${line}`)
  game.fund(ola, RICH)
  return kuba
}

/** A server folder whose copy of one progression file has been edited. */
export function operatorsDir(name, edit) {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-upgrades-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  mkdirSync(join(dir, 'progression'))
  const text = readFileSync(packagePath('data/progression', `${name}.yml`), 'utf8')
  writeFileSync(join(dir, 'progression', `${name}.yml`), edit(text))
  return dir
}

/** A left click on the icon of that name, to be sent. */
export const clickOn = (who, name) => ({
  kind: 'click',
  click: { type: 'pick', slot: who.icons.find((icon) => icon.name === name).slot, button: 'left' },
})
