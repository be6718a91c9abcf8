import { z } from 'zod'
import { type Deed, giveItem, openMenu, type Player } from '../../survival/index.ts'
import { describeBonus } from '../progression/bonus.ts'
import { type Mention, watchTags } from '../progression/tag-check.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Earning, REGISTRIES, type Skill, SKILLS } from './data.ts'
import { skillMenu } from './menu.ts'

/** `paid` is the highest level that has paid its coins, which a change of the data cannot lower. */
const progress = z.object({ id: z.string(), experience: z.int().min(0), paid: z.int().min(0) })

export interface Standing {
  readonly level: number
  readonly experience: number
  /** The experience in all that the next level takes, and the coins that it pays; undefined at the last. */
  readonly next: { readonly experience: number; readonly coins: number } | undefined
  readonly bonus: Skill['bonus']
}

const isEarning = (deed: string): deed is Earning => Object.hasOwn(REGISTRIES, deed)

const mentionsIn = ([entry, { earns }]: [string, Skill]): Mention[] =>
  Object.entries(REGISTRIES).flatMap(([deed, registry]) =>
    Object.keys(earns[deed] ?? {}).map((name) => ({ entry, registry, name })),
  )

/** A player's own, wherever they play. */
export class Skills {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.accounts.section('skills', z.object({ all: z.array(progress).default([]) }))
    watchTags(sky, SKILLS, ({ skills }) => [...skills].flatMap(mentionsIn))
    sky.happened.on((event) => event.kind === 'deed' && this.credit(event))
    sky.joined.on((player) => this.applyPerks(player))
    sky.reloaded.on(() => sky.eachPlayer((player) => this.applyPerks(player)))
  }

  get data() {
    return this.sky.realm.progression.of(SKILLS)
  }

  standing(player: Player, id: string): Standing {
    const { skills, thresholds, coinsPerLevel } = this.data
    const { experience } = this.progressOf(player, id)
    const level = thresholds.findLastIndex((needed) => needed <= experience) + 1
    const bonus = Object.fromEntries(
      Object.entries(skills.get(id)?.bonus ?? {}).map(([name, each]) => [name, each * level]),
    )
    const needed = thresholds[level]
    return {
      level,
      experience,
      bonus,
      next: needed === undefined ? undefined : { experience: needed, coins: coinsPerLevel * (level + 1) },
    }
  }

  open(player: Player): void {
    openMenu(player, skillMenu(this, player))
  }

  private progressOf(player: Player, id: string): z.infer<typeof progress> {
    return this.saved.of(player.id).all.find((each) => each.id === id) ?? { id, experience: 0, paid: 0 }
  }

  private save(player: Player, changed: z.infer<typeof progress>): void {
    this.saved.update(player.id, ({ all }) => ({ all: [...all.filter(({ id }) => id !== changed.id), changed] }))
  }

  private credit({ deed, what, count, player, loot = [] }: Deed): void {
    if (!isEarning(deed)) return
    const fits = (key: string) =>
      key.startsWith('#')
        ? player.game.data.tags.has(REGISTRIES[deed], key.slice(1), what)
        : key === what || key === '*'
    for (const [id, skill] of this.data.skills) {
      const earned = Object.entries(skill.earns[deed] ?? {}).find(([key]) => fits(key))?.[1]
      if (!earned) continue
      const lucky = player.world.random('skills').chance(this.standing(player, id).bonus.loot ?? 0)
      if (lucky) for (const stack of loot) giveItem(player, stack)
      const before = this.progressOf(player, id)
      this.save(player, { ...before, experience: before.experience + earned * count })
      this.payLevels(player, id, skill)
    }
  }

  private payLevels(player: Player, id: string, { name }: Skill): void {
    const { money } = this.sky
    const now = this.progressOf(player, id)
    const { level, bonus } = this.standing(player, id)
    if (level <= now.paid) return
    const wallet = { playerId: player.id }
    const due = (this.data.coinsPerLevel * (level * (level + 1) - now.paid * (now.paid + 1))) / 2
    const coins = Math.min(due, money.room(wallet).coins)
    this.save(player, { ...now, paid: level })
    money.move({ to: wallet, coins, reason: 'skill', detail: id, by: player })
    this.applyPerks(player)
    const words = { skill: name[player.language], level, coins, bonus: describeBonus(player, bonus).join(', ') }
    player.say('good', 'skill-level-up', words, '/skills')
    player.world.playSound('entity.player.levelup', player.body.position, { category: 'player', volume: 0.6 })
  }

  private applyPerks(player: Player): void {
    const total: Record<string, number> = {}
    for (const id of this.data.skills.keys()) {
      for (const [name, amount] of Object.entries(this.standing(player, id).bonus))
        total[name] = (total[name] ?? 0) + amount
    }
    player.setPerks('skills', total)
  }
}
