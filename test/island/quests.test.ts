import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BLUEPRINTS } from '../../island/blueprints/data.ts'
import { QUESTS } from '../../island/quests/data.ts'
import { membersOf } from '../../island/quests/names.ts'
import { loadProgression } from '../../server/progression.ts'
import { above, at, below } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'
import { positionsBetween } from '../support/test-world.ts'

const DAY = 24 * 60
const SECOND = 21
const progression = loadProgression()
const shipped = progression.of(QUESTS)

const skyOf = (who) => who.game.parts.skyblock
const recordOf = (who) => skyOf(who).subjectOf(who.player)
const journalOf = (who) => skyOf(who).quests.journal
const questOf = (who, key) => journalOf(who).data.all.get(key)
const markOf = (who, key) => journalOf(who).markOf(recordOf(who), questOf(who, key))
const countsOf = (who, key) => journalOf(who).countsOf(recordOf(who), questOf(who, key))
const dailiesOf = (who) => journalOf(who).questsIn(recordOf(who), 'daily')
const keysOf = (quests) => quests.map(({ key }) => key)
const coinsOf = (who) => skyOf(who).money.balance({ playerId: who.player.id }).coins
const crystalsOf = (who) => skyOf(who).money.balance({ island: recordOf(who) }).crystals
const sidebarOf = (who) => skyOf(who).quests.currentLine(who.player)
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0)

function report({ player }, deed, what, count = 1, generated = false) {
  player.game.report({ kind: 'deed', deed, player, what, count, generated })
}

async function restarted(who) {
  const { name } = who.player
  return (await who.game.restart()).join(name)
}

async function openChain(who, name) {
  await who.command('island quests')
  await who.press(name)
}

/** A folder with an operator's own quests. JSON is valid YAML. */
function folderWith(
  { steps = {}, quests = {}, pool = {}, perDay = 3 },
  dir = mkdtempSync(join(tmpdir(), 'wyspa-quests-')),
) {
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  const filled = (all) =>
    Object.fromEntries(
      Object.entries(all).map(([id, goal]) => {
        const reward = { coins: 100, crystals: 2, items: { diamond: 3 } }
        return [id, { name: id, icon: 'paper', task: `Do ${id}`, goal, reward, points: 10 }]
      }),
    )
  const file = {
    tutorial: { name: 'Tutorial', icon: 'book', quests: filled(steps) },
    chains: { chain: { name: 'Chain', icon: 'book', quests: filled(quests) } },
    dailies: { perDay, pool: filled(pool) },
  }
  mkdirSync(join(dir, 'progression'), { recursive: true })
  writeFileSync(join(dir, 'progression', 'quests.yml'), JSON.stringify(file, null, 1))
  return dir
}

async function ownerWith(file) {
  return (await testGame({ dir: folderWith(file) })).owner('Ola')
}

/** Coins, crystals, diamonds and points: `PAID` is what one of an operator's quests gives. */
const gainsOf = (who) => [coinsOf(who), crystalsOf(who), who.count('diamond'), recordOf(who).points.quests]
const NOTHING = [0, 0, 0, 0]
const PAID = [100, 2, 3, 10]
const SELL = { deed: 'sell', count: 2 }

function sell(who, count = 2) {
  report(who, 'sell', 'cobblestone', count)
  who.game.tick()
}

describe('the shipped quests', () => {
  test('there are enough, they give what only quests can, and every tag exists', async () => {
    const { data } = await testGame()
    const themed = shipped.chains.flatMap(({ quests }) => quests)
    expect(themed.length).toBeGreaterThanOrEqual(40)
    const given = themed.flatMap(({ reward }) => Object.keys(reward.items))
    const blueprints = Object.keys(progression.of(BLUEPRINTS).blueprints).map((id) => `wyspa:blueprint/${id}`)
    const pets = [...progression.items.keys()].filter((id) => id.startsWith('wyspa:pet/'))
    expect(given).toEqual(expect.arrayContaining([...blueprints, ...pets, 'nether_star']))
    expect(shipped.pool.filter(({ fromLevel }) => fromLevel === 1).length).toBeGreaterThan(2 * shipped.perDay)
    for (const { key, goal, name, task } of shipped.all.values()) {
      for (const each of goal.parts.flat()) expect(membersOf(data.tags, goal.registry, [each]).size, key).not.toBe(0)
      expect(Math.max(name.en.length, name.pl.length), key).toBeLessThanOrEqual(28)
      expect(Math.max(task.en.length, task.pl.length), key).toBeLessThanOrEqual(56)
      expect(task.en, key).not.toBe(task.pl)
    }
    for (const { key, hint } of shipped.tutorial.quests) expect(hint.en, key).not.toBe(hint.pl)
  })

  /** Brings a goal to one short of its end, or to its end. Each quest builds on a layer of its own. */
  function advance(who, { key, goal }, toEnd) {
    const { kind, parts, count } = goal
    const { world } = who.player
    const { tags } = who.game.data
    if (kind === 'level') return toEnd && skyOf(who).points.add(recordOf(who), 'blueprints', count ** 2 * 1000)
    if (kind === 'minions') return employ(who, toEnd ? count : count - 1)
    parts.forEach((names, part) => {
      const members = [...membersOf(tags, goal.registry, names)]
      const what = members.at(key.length % members.length) ?? 'cobblestone'
      const wanted = toEnd || part > 0 ? count : count - 1
      if (members[0] === 'water') return flood(who, wanted)
      if (kind === 'standing') return build(who, members[0], wanted - sum(members.map((name) => world.countOf(name))))
      const missing = wanted - (kind === 'deed' ? (countsOf(who, key)[part] ?? 0) : who.count(what))
      if (missing <= 0) return
      if (kind === 'handIn') who.give(what, missing)
      else report(who, goal.deeds[0], what, missing, goal.generated)
    })
  }

  /** On glass, with a gap between any two, so that nothing pops off. */
  function build({ island }, block, count) {
    if (count <= 0) return
    let y = 100
    while (island.nameAt(at(-20, y, -20)) !== 'air') y += 3
    const rows = Math.ceil(count / 32)
    island.fill(at(-20, y, -20), at(13, y + 1, rows - 19), 'glass')
    for (const pos of positionsBetween(at(-19, y + 1, -19), at(12, y + 1, rows - 20)).slice(0, count))
      island.set(pos, block)
  }

  /** That many sources in a block of glass, with the player on top. */
  function flood(who, count) {
    who.island.fill(at(29, 79, 29), at(40, 81, 40), 'glass')
    for (const pos of positionsBetween(at(30, 80, 30), at(39, 80, 39)).slice(0, count)) who.island.set(pos, 'water')
    who.standAt(at(29.5, 82, 29.5))
  }

  function employ(who, count) {
    const sky = skyOf(who)
    const island = sky.loaded.of(who.player.world)
    const pairs = [...progression.items.keys()].filter((id) => id.startsWith('wyspa:minion/'))
    while (sky.minions.limit(island.record) < count) report(who, 'craft', pairs.pop())
    while (sky.minions.count(island) < count) {
      const ground = at(20, 64, 2 * sky.minions.count(island))
      who.island.set(ground, 'bedrock')
      who.island.set(at(22, 64, ground.z), 'bedrock')
      who.standAt(at(22.5, 65, ground.z + 0.5))
      who.player.inventory.setHeld('mainhand', sky.items.stack('wyspa:minion/cobblestone/1'))
      const before = sky.minions.count(island)
      who.useOn(ground)
      expect(sky.minions.count(island)).toBe(before + 1)
    }
  }

  function emptyPockets({ player: { inventory } }) {
    for (let slot = 0; slot < 36; slot++) inventory.set(slot, null)
  }

  /** Takes each quest to one short of its end, restarts, and then ends and claims each. */
  async function playRound(before, quests) {
    for (const quest of quests) advance(before, quest, false)
    before.game.tick(SECOND)
    for (const { key } of quests) expect(markOf(before, key), key).not.toBe('done')
    const kept = quests.map(({ key }) => [markOf(before, key), countsOf(before, key)])
    const who = await restarted(before)
    expect(quests.map(({ key }) => [markOf(who, key), countsOf(who, key)])).toEqual(kept)
    const rows = []
    skyOf(who).money.moved.on((row) => row.reason === 'quest' && rows.push(row))
    const points = recordOf(who).points.quests
    for (const quest of quests) {
      const { key, name, reward, chain } = quest
      if (markOf(who, key) !== 'reached') advance(who, quest, true)
      const items = Object.keys(reward.items)
      if (chain !== 'tutorial') who.game.tick()
      const had = items.map((item) => who.count(item))
      if (chain === 'tutorial') who.game.tickUntil(() => markOf(who, key), SECOND)
      else for (let time = 0; time < 2; time++) skyOf(who).quests.claim(who.player, key)
      const paid = rows.filter(({ detail }) => detail === name.en)
      expect(markOf(who, key), key).toBe('done')
      expect({
        coins: sum(paid.map(({ coins }) => coins)),
        crystals: sum(paid.map(({ crystals }) => crystals)),
        items: Object.fromEntries(items.map((item, i) => [item, who.count(item) - had[i]])),
      }).toEqual(reward)
    }
    expect(recordOf(who).points.quests - points).toBe(sum(quests.map((quest) => quest.points)))
    emptyPockets(who)
    return who
  }

  test('every step and every quest pays what it promises, once, with a restart just before its end', async () => {
    const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
    let ola = await game.owner('Ola')
    for (const step of shipped.tutorial.quests) ola = await playRound(ola, [step])
    for (let round = 0; shipped.chains.some(({ quests }) => quests[round]); round++) {
      ola = await playRound(
        ola,
        shipped.chains.flatMap(({ quests }) => quests[round] ?? []),
      )
    }
    expect(
      journalOf(ola)
        .listed(recordOf(ola))
        .filter(({ key }) => markOf(ola, key) !== 'done'),
    ).toEqual(dailiesOf(ola))
  }, 120_000)

  test('so does every daily, on the day that it is drawn', async () => {
    let ola = await (await testGame()).owner('Ola')
    skyOf(ola).points.add(recordOf(ola), 'blueprints', 25_000)
    const left = new Set(keysOf(shipped.pool))
    for (let day = 0; left.size > 0 && day < 200; day++) {
      ola.game.now += DAY * 60_000
      const fresh = dailiesOf(ola).filter(({ key }) => left.has(key))
      if (fresh.length < Math.min(2, left.size)) continue
      ola = await playRound(ola, fresh)
      for (const { key } of fresh) left.delete(key)
    }
    expect([...left]).toEqual([])
  }, 120_000)
})

describe('the tutorial', () => {
  /** Four cells in a row, in firm and dry ground under open air. */
  function findRow(island) {
    const isFirm = (pos) => island.blockAt(pos).boxes.length > 0
    const start = positionsBetween(at(-6, 64, -6), at(6, 64, 6)).find(({ x, z }) => {
      const ground = [
        ...positionsBetween(at(x - 1, 64, z - 1), at(x + 4, 64, z + 1)),
        ...positionsBetween(at(x, 63, z - 1), at(x + 3, 63, z + 1)),
        at(x + 1, 62, z),
      ]
      return ground.every(isFirm) && !positionsBetween(at(x, 65, z), at(x + 3, 65, z)).some(isFirm)
    })
    return positionsBetween(start, at(start.x + 3, 64, start.z))
  }

  test.each(['classic', 'desert', 'jungle'])(
    'the %s island has what it takes, and the hint makes a generator',
    async (type) => {
      const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
      const ola = await game.join('Ola', { locale: 'pl_pl' })
      await ola.command(`island create ${type}`)
      expect((await ola.command('island home')).slice(-2)).toEqual([
        'Krok 1 z 12, Jedyne drzewo: Zetnij 4 kłody',
        shipped.tutorial.quests[0].hint.pl,
      ])
      const { island } = ola
      const cells = positionsBetween(at(-7, 64, -8), at(7, 70, 7))
      const chest = JSON.stringify(island.dataAt(cells.find((pos) => island.nameAt(pos) === 'chest')))
      for (const item of ['ice', 'lava_bucket', 'bone']) expect(chest).toContain(`"${item}"`)
      expect(ola.player.world.countOf('grass_block')).toBeGreaterThan(3)

      ola.hold('iron_axe')
      for (const log of cells.filter((pos) => /_log$/.test(island.nameAt(pos))).slice(0, 4)) {
        ola.standAt(at(log.x + 1.5, log.y, log.z + 0.5))
        ola.dig(log)
      }
      game.tick()
      expect([markOf(ola, 'tutorial/wood'), ola.client.actionBars.at(-1)]).toEqual(['done', 'Jedyne drzewo: 4/4'])

      const [water, deep, stone, lava] = findRow(island)
      for (const pos of [water, deep, below(deep), stone, lava]) island.set(pos, 'air')
      for (const [pos, bucket] of [
        [lava, 'lava_bucket'],
        [water, 'water_bucket'],
      ]) {
        island.set(above(pos), 'air')
        ola.standAt(at(pos.x + 0.5, 66, pos.z + 0.5))
        ola.hold(bucket)
        ola.useItem(at(pos.x + 0.5, 64, pos.z + 0.5))
      }
      ola.hold('stone_pickaxe')
      for (let time = 0; time < 2; time++) {
        game.tickUntil(() => island.nameAt(stone) === 'cobblestone', 200)
        ola.standAt(at(stone.x + 0.5, 65, stone.z + 1.5))
        ola.dig(stone)
      }
      expect([island.nameAt(lava), countsOf(ola, 'tutorial/stock')]).toEqual(['lava', [2]])
    },
  )

  test('earlier deeds count, and a skipped step holds nobody up and still pays', async () => {
    const steps = { first: { deed: 'mine', what: '#logs' }, second: SELL, third: { deed: 'fish' } }
    let ola = await ownerWith({ steps })
    sell(ola)
    expect([gainsOf(ola), ola.client.actionBars]).toEqual([NOTHING, []])
    await openChain(ola, 'Tutorial')
    await ola.press('Skip')
    ola.game.tick(SECOND)
    expect([gainsOf(ola), ola.messages.at(-1)]).toEqual([PAID, 'Step 3 of 3, third: Do third'])
    ola = await restarted(ola)
    expect(ola.messages).toContain('Step 3 of 3, third: Do third')
    report(ola, 'mine', 'birch_log')
    ola.game.tick()
    expect([markOf(ola, 'tutorial/first'), coinsOf(ola)]).toEqual(['done', 200])
    expect((await ola.command('is zadania skip')).at(-1)).toMatch(/last step/)
    expect(await ola.command('is zadania skip')).toEqual(['The tutorial has no step left to skip.'])
  })
})

describe('goals', () => {
  test('scenario: recycle one block 64 times', async () => {
    const quests = { mine: { deed: 'mine', what: 'cobblestone', count: 2 } }
    let ola = await ownerWith({ quests, steps: { build: { standing: 'cobblestone', count: 2 } } })
    const spot = at(-2, 65, -2)
    for (let round = 0; round < 64; round++) {
      ola.standAt(at(-0.5, 65, -2.5))
      ola.hold('cobblestone')
      ola.useOn(below(spot))
      if (round === 32) ola = await restarted(ola)
      ola.hold('netherite_pickaxe', 1, { enchantments: { efficiency: 5 } })
      expect([ola.island.nameAt(spot), ola.dig(spot)]).toEqual(['cobblestone', expect.any(Number)])
    }
    ola.game.tick(SECOND)
    expect([countsOf(ola, 'chain/mine'), gainsOf(ola)]).toEqual([[], NOTHING])

    const stone = at(1, 64, 0)
    ola.island.set(at(0, 64, 0), 'lava')
    ola.island.set(at(1, 64, 1), 'oak_stairs[facing=north,waterlogged=true]')
    ola.island.set(stone, 'air')
    ola.standAt(at(2.5, 65, 0.5))
    for (let time = 0; time < 2; time++) {
      ola.game.tickUntil(() => ola.island.nameAt(stone) === 'cobblestone', 200)
      ola.dig(stone)
    }
    const kuba = await ola.game.member('Kuba', ola)
    for (const each of [ola, kuba]) await openChain(each, 'Chain')
    const click = { kind: 'click', click: { type: 'pick', slot: 10, button: 'left' } }
    for (const each of [ola, kuba]) each.send(click, click)
    ola.game.tick(2)
    expect([gainsOf(ola), coinsOf(kuba)]).toEqual([PAID, 0])

    const { members } = recordOf(ola)
    await kuba.command('island leave')
    await kuba.command('island leave confirm')
    expect(kuba.client.window).toBeUndefined()
    ola.game.change(ola, { members })
    expect(await kuba.command('island quests claim')).toEqual(['No reward is waiting.'])
    expect([gainsOf(ola), coinsOf(kuba)]).toEqual([PAID, 0])
    await expectConserved(ola.game)
  })

  test('a chain opens in order, shows progress, and tells of its end with a sound and a line to click', async () => {
    const each = { deed: 'kill', what: ['zombie', '#skeletons'], count: 2, each: true }
    const ola = await ownerWith({ quests: { first: SELL, each, early: { deed: 'fish', early: true } } })
    for (const [deed, what] of [
      ['kill', 'zombie'],
      ['fish', 'cod'],
    ])
      report(ola, deed, what)
    sell(ola, 1)
    expect([ola.client.actionBars, sidebarOf(ola)]).toEqual([['first: 1/2'], ['first', 'Do first', '1/2']])
    sell(ola, 5)
    expect(ola.client.texts.at(-1)).toMatchObject({ text: /first/, click_event: { command: '/island quests' } })
    expect(ola.client.events).toContainEqual(expect.objectContaining({ sound: 'entity.player.levelup' }))
    expect([gainsOf(ola), sidebarOf(ola)]).toEqual([NOTHING, ['each', 'Do each', '0/4', 'Reward waiting: /is quests']])
    report(ola, 'kill', 'zombie', 9)
    await openChain(ola, 'Chain')
    expect(ola.icons.find(({ name }) => name === 'each').lore).toMatch(/2\/4.*2\/2 entity.minecraft.zombie.*0\/2/)
    expect(await ola.press('early')).toEqual(['early is not open now.'])
    report(ola, 'kill', 'skeleton', 2)
    ola.game.tick(SECOND)
    await ola.press('Back')
    await ola.press('Claim all')
    expect(gainsOf(ola).slice(1)).toEqual([6, 9, 30])
  })

  test('what stands counts once it all stands together, and stays counted', async () => {
    const ola = await ownerWith({ quests: { wall: { standing: '#wool', count: 3 }, level: { level: 2 } } })
    ola.island.fill(at(0, 70, 5), at(1, 70, 5), 'red_wool')
    ola.game.tick(SECOND)
    expect([ola.client.actionBars, sidebarOf(ola)[2]]).toEqual([['wall: 2/3'], '2/3'])
    ola.island.set(at(2, 70, 5), 'blue_wool')
    ola.game.tick(SECOND)
    ola.island.fill(at(0, 70, 5), at(2, 70, 5), 'air')
    await ola.command('island quests claim')
    expect([gainsOf(ola), markOf(ola, 'chain/level')]).toEqual([PAID, undefined])
    ola.island.fill(at(0, 70, 5), at(2, 70, 5), 'diamond_block')
    ola.game.tick(SECOND + 1)
    expect(markOf(ola, 'chain/level')).toBe('reached')
  })

  test('a pool counts its sources, and not what flows from them', async () => {
    const ola = await ownerWith({ steps: { pool: { standing: 'water', count: 3 } } })
    ola.island.fill(at(0, 70, 0), at(6, 71, 2), 'glass')
    ola.island.fill(at(1, 71, 1), at(5, 71, 1), 'air')
    ola.standAt(at(0.5, 72, 0.5))
    ola.island.set(at(1, 71, 1), 'water')
    ola.game.tick(2 * SECOND)
    expect([ola.player.world.countOf('water'), countsOf(ola, 'tutorial/pool')]).toEqual([5, [1]])
    ola.island.set(at(3, 71, 1), 'water')
    ola.game.tick(11 * SECOND)
    expect(gainsOf(ola)).toEqual(PAID)
  })

  test('the off hand is handed in too, and no item serves two parts', async () => {
    const ola = await ownerWith({ quests: { order: { handIn: ['oak_log', '#logs'], count: 2, each: true } } })
    const { inventory } = ola.player
    inventory.setHeld('offhand', { item: 'oak_log', count: 3 })
    skyOf(ola).quests.claim(ola.player, 'chain/order')
    expect([ola.messages.at(-1), inventory.held('offhand').count]).toEqual([expect.stringMatching(/3 of the 4/), 3])
    ola.give('birch_log')
    skyOf(ola).quests.claim(ola.player, 'chain/order')
    expect([inventory.held('offhand'), ola.count('birch_log'), gainsOf(ola)]).toEqual([null, 0, PAID])
  })

  test('handing in takes all or nothing, only plain items, and loses no reward to a full inventory', async () => {
    let ola = await ownerWith({ quests: { order: { handIn: '#logs', count: 70 } } })
    ola.hold('oak_log', 64, { custom_name: 'Mine' })
    ola.give('birch_log', 69)
    await openChain(ola, 'Chain')
    expect(await ola.press('order')).toEqual(['order: Do order', 'So far: 69/70'])
    ola.give('birch_log', 2)
    ola.game.tick(10)
    expect(await ola.command('island quests claim')).toEqual(['No reward is waiting.'])
    ola.player.inventory.set(1, { item: 'birch_log', count: 1 })
    expect((await ola.press('order'))[0]).toMatch(/^You carry only 8 of the 70/)
    ola.give('birch_log', 63)
    ola.game.tick(10)
    await ola.press('order')
    expect([ola.count('oak_log'), ola.count('birch_log'), gainsOf(ola)]).toEqual([64, 1, PAID])

    ola = await ownerWith({ steps: { step: SELL } })
    ola.give('dirt', 36 * 64)
    sell(ola)
    expect(ola.messages).toContainEqual(expect.stringMatching(/inventory is full/))
    ola = await restarted(ola)
    ola.player.inventory.set(0, null)
    ola.game.tick(2)
    expect([ola.held, gainsOf(ola)]).toEqual([{ item: 'diamond', count: 3 }, PAID])
  })

  test('a player tracks a quest, and then what follows it', async () => {
    let ola = await ownerWith({ steps: { step: { deed: 'fish' } }, quests: { first: SELL, second: SELL } })
    expect(sidebarOf(ola)[0]).toBe('step')
    await openChain(ola, 'Chain')
    await ola.press('first')
    ola = await restarted(ola)
    expect(await ola.command('island quests hint')).toEqual(['first: Do first', 'So far: 0/2'])
    for (const next of ['second', 'step']) {
      sell(ola)
      expect(sidebarOf(ola)[0]).toBe(next)
    }
  })
})

describe('who counts, and who is paid', () => {
  test('only the team, and only on the island', async () => {
    const ola = await ownerWith({ quests: { sale: { deed: 'sell', count: 9 } } })
    const { game } = ola
    const [kuba, ewa, jan] = [await game.member('Kuba', ola), await game.visitor('Ewa', ola), await game.owner('Jan')]
    game.change(ola, { access: 'public', trusted: [{ id: ewa.player.id, name: 'Ewa' }] })
    await jan.command('island visit Ola')
    for (const each of [ola, kuba, ewa, jan]) sell(each)
    await kuba.command('lobby')
    sell(kuba)
    expect([countsOf(ola, 'chain/sale'), countsOf(jan, 'chain/sale')]).toEqual([[4], []])
    sell(ola, 5)
    for (const line of ['quests', 'quests claim', 'quests skip', 'quests hint']) await ewa.command(`island ${line}`)
    await jan.command('island quests claim')
    expect([ewa.client.window, sidebarOf(ewa), coinsOf(ewa), gainsOf(jan)]).toEqual([undefined, [], 0, NOTHING])
    await kuba.command('island quests claim')
    expect([gainsOf(kuba), ola.messages.at(-1)]).toEqual([PAID, 'Kuba completed: sale (+10 island points)'])
  })

  test('scenario: first-time rewards are not repaid, though a new island earns the points', async () => {
    let ola = await ownerWith({ steps: { step: SELL }, quests: { sale: SELL }, pool: { daily: SELL } })
    const kuba = await ola.game.member('Kuba', ola)
    await kuba.quit()
    async function doAll(who) {
      sell(who)
      await who.command('island quests claim')
      return gainsOf(who)
    }
    expect(await doAll(ola)).toEqual([300, 6, 9, 30])
    for (const line of ['delete', 'delete confirm', 'create', 'home']) await ola.command(`island ${line}`)
    ola = await restarted(ola)
    expect(await doAll(ola)).toEqual([300, 0, 9, 30])
    expect(ola.messages).toContainEqual(expect.stringMatching(/had this reward before/))
    expect(ola.messages).toContainEqual(expect.stringMatching(/^No crystals/))
    // Kuba was on the team that was paid, but got nothing.
    expect(await doAll(await ola.game.owner('Kuba'))).toEqual([300, 6, 9, 30])
    await expectConserved(ola.game)
  })

  test.each(['online', 'offline'])("a veteran's claim pays the bank, and a teammate who is %s", async (where) => {
    let ola = await ownerWith({ steps: { step: SELL }, quests: { sale: SELL }, pool: { daily: SELL } })
    const { game } = ola
    const vet = await game.owner('Vet')
    sell(vet)
    for (const line of ['quests claim', 'delete', 'delete confirm']) await vet.command(`island ${line}`)
    await ola.command('island invite Vet')
    for (const line of ['accept Ola', 'home']) await vet.command(`island ${line}`)
    if (where === 'offline') await ola.quit()
    sell(vet)
    await vet.command('island quests claim')
    expect(gainsOf(vet)).toEqual([300, 6, 9, 30])
    if (where === 'offline') ola = await (await game.restart()).join('Ola')
    await ola.game.run(2)
    expect(gainsOf(ola)).toEqual([300, 6, 9, 30])
    expect(ola.messages).toContainEqual(expect.stringMatching(/^Reward for sale: 100 coins/))
    expect(gainsOf(await restarted(ola))).toEqual([300, 6, 9, 30])
  })

  test("a society's island has its own progress and no tutorial, and pays nobody twice", async () => {
    const ola = await ownerWith({ steps: { step: SELL }, quests: { sale: { deed: 'fish' } } })
    const { game } = ola
    const kuba = await game.owner('Kuba')
    await game.console('rank Ola vip')
    for (const line of ['create Smoki', 'invite Kuba']) await ola.command(`society ${line}`)
    await kuba.command('society accept Ola')
    await kuba.command('society island')
    report(kuba, 'fish', 'cod')
    game.tick(SECOND)
    expect(await kuba.command('island quests claim')).toEqual([expect.stringMatching(/permission/)])
    await ola.command('society island')
    sell(ola)
    await ola.command('island quests')
    expect([gainsOf(ola), gainsOf(kuba), countsOf(ola, 'tutorial/step')]).toEqual([NOTHING, NOTHING, []])
    expect([ola.icons.map(({ name }) => name), sidebarOf(ola)].flat().join()).not.toMatch(/Tutorial|step/)
    await ola.command('island quests claim')
    expect(gainsOf(ola)).toEqual(PAID)

    for (const each of [ola, kuba]) {
      await each.command('island home')
      report(each, 'fish', 'cod')
      sell(each)
      await each.command('island quests claim')
    }
    for (const each of [ola, kuba]) expect(gainsOf(each)).toEqual([200, 4, 6, 20])
  })
})

describe('dailies', () => {
  const pool = Object.fromEntries([...'abcdefgh'].map((id) => [id, SELL]))

  test('three for each UTC day, the same after a restart, and no more when the clock goes back', async () => {
    let ola = await ownerWith({ pool })
    const first = keysOf(dailiesOf(ola))
    sell(ola)
    await ola.command('island quests')
    await ola.press(new RegExp(`^${dailiesOf(ola)[0].name.en}$`))
    await ola.game.skipMinutes(DAY - 2)
    ola = await restarted(ola)
    expect([first.length, keysOf(dailiesOf(ola)), gainsOf(ola)]).toEqual([3, first, PAID])

    await ola.game.skipMinutes(3)
    const second = keysOf(dailiesOf(ola))
    expect([second.length, second.slice(0, 2), markOf(ola, second[2])]).toEqual([3, first.slice(1), undefined])
    sell(ola)
    await ola.command('island quests claim')
    for (const minutes of [-DAY, DAY]) {
      await ola.game.skipMinutes(minutes)
      sell(ola)
      await ola.command('island quests claim')
      expect([keysOf(dailiesOf(ola)), coinsOf(ola)]).toEqual([second, 400])
    }
    await ola.game.skipMinutes(-DAY)
    for (const line of ['delete', 'delete confirm', 'create', 'home']) await ola.command(`island ${line}`)
    sell(ola)
    await ola.command('island quests claim')
    expect([coinsOf(ola), recordOf(ola).points.quests]).toEqual([400, 30])
  })

  test('they are back within two days of a clock that ran a year ahead, which is logged once', async () => {
    const ola = await ownerWith({ pool })
    for (const [days, coins] of [
      [365, 300],
      [-365, 300],
      [1, 300],
      [1, 600],
    ]) {
      await ola.game.skipMinutes(days * DAY)
      sell(ola)
      await ola.command('island quests claim')
      expect([coinsOf(ola), crystalsOf(ola)]).toEqual([coins, coins / 50])
    }
    expect(ola.game.logs.filter(({ msg }) => /365 days ahead of the clock/.test(msg))).toHaveLength(1)
  })

  test('progress ends with the day, and a new island draws only what it can do', async () => {
    const ola = await (await testGame()).owner('Ola')
    const seen = new Set()
    for (let day = 0; day < 30; day++) {
      ola.game.now += DAY * 60_000
      for (const { key } of dailiesOf(ola)) seen.add(key)
      expect(countsOf(ola, 'daily/market')).toEqual([])
      report(ola, 'sell', 'stone')
    }
    expect(seen).toEqual(new Set(keysOf(shipped.pool.filter(({ fromLevel }) => fromLevel === 1))))
  })
})

describe("an operator's file", () => {
  test('progress outlasts data that no longer names it', async () => {
    const quests = { constructor: SELL, second: SELL }
    const ola = await ownerWith({ quests, pool: { daily: { deed: 'fish' } } })
    const { dir } = ola.game.options
    sell(ola)
    sell(ola, 1)
    folderWith({}, dir)
    let again = await restarted(ola)
    await openChain(again, 'Chain')
    expect([sidebarOf(again), await again.command('is quests hint')]).toEqual([[], ['There is no quest to do now.']])
    folderWith({ quests }, dir)
    again = await restarted(again)
    expect([markOf(again, 'chain/constructor'), countsOf(again, 'chain/second')]).toEqual(['reached', [1]])
  })

  test('a tag that matches nothing is logged at the start and at a reload', async () => {
    const dir = folderWith({ quests: { wood: { deed: 'mine', what: ['#logs', '#lgos'] } } })
    const game = await testGame({ dir })
    const logged = () => game.logs.flatMap(({ msg }) => /^quests.yml: (\S+ names #\w+)/.exec(msg)?.[1] ?? [])
    expect(logged()).toEqual(['chain/wood names #lgos'])
    folderWith({ pool: { order: { handIn: '#wooll' } } }, dir)
    await game.console('reload')
    game.tick(2)
    expect(logged()).toEqual(['chain/wood names #lgos', 'daily/order names #wooll'])
  })

  test('mistakes are named', () => {
    const goals = {
      'did you mean cobblestone': { deed: 'mine', what: 'cobblestnoe' },
      'unknown mob': { deed: 'kill', what: 'stone' },
      'expected one of': { count: 3 },
      '"level" does not go with "standing"': { standing: 'stone', level: 2 },
      'different kinds': { deed: ['mine', 'kill'] },
      'goes with the deed': { deed: 'fish', generated: true },
      'only a deed': { standing: 'oak*' },
      'an inventory holds': { handIn: 'stone', count: 9999 },
    }
    const quests = Object.fromEntries(Object.values(goals).map((goal, i) => [`q${i}`, goal]))
    const dir = folderWith({ quests, steps: { step: { handIn: 'stone' } }, pool: { daily: { level: 2 } } })
    let problems = ''
    try {
      loadProgression(dir)
    } catch (error) {
      problems = error.message
    }
    for (const words of [...Object.keys(goals), 'cannot take items', 'a daily needs']) expect(problems).toContain(words)
  })
})

test('a strict client is shown the windows, the progress and the rewards', async () => {
  const server = await socketGame()
  const ola = await server.owner('Ola', { locale: 'pl_pl' })
  const settled = async (action) => {
    await action
    await server.run(11)
  }
  const [player] = server.game.parts.roster.all()
  report({ player }, 'mine', 'oak_log', 4)
  report({ player }, 'craft', 'stone_pickaxe')
  report({ player }, 'fish', 'cod')
  await ola.command('/is quests')
  await settled(ola.command('/lang pl'))
  expect(ola.tooltip(13).name).toBe('Pierwsze kroki')
  await settled(ola.click(51))
  expect(server.game.recordOf(player).points.quests).toBe(100)
  for (const slot of [13, 19]) {
    await settled(ola.click(slot))
    expect(ola.tooltip(10).name).toMatch(/\p{L}/u)
    await settled(ola.click(49))
  }
  expect(ola.sidebar.lines.join(' ')).toContain('Źródełko')
})
