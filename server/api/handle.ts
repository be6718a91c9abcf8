import { remoteSender } from '../../commands/index.ts'
import { matters } from '../../island/index.ts'
import type { Hosting } from '../attachment.ts'
import { check } from './arguments.ts'
import type { Call, Calls } from './calls.ts'
import type { News } from './news.ts'
import type { Tenant } from './tenant.ts'
import type { Command, Island, Payment, Person, Player, Wyspa } from './types.ts'
import { islandView, personView, textIn } from './views.ts'

/** What all users of the API share. */
export interface Backstage extends Pick<Hosting, 'game' | 'messages' | 'log'>, Pick<Wyspa, 'address' | 'stop'> {
  readonly calls: Calls
  readonly news: News
}

/** The API for one tenant. Whatever changes the game, or may have to read the database, waits for a tick. */
export function handleFor(backstage: Backstage, tenant: Tenant): Wyspa {
  const { game, messages, log, calls, news, address, stop } = backstage
  const { skyblock: sky, realm, roster, commands } = game
  return {
    address: { ...address },
    players: {
      online: () => Array.from(roster.all(), personView),
      async find(name) {
        check({ name })
        return calls.make<Player | undefined>((call) =>
          findAccount(backstage, name, call, (person) => {
            if (!person) return call.resolve(undefined)
            const { coins } = sky.money.balance({ playerId: person.id })
            call.resolve({ ...personView(person), online: roster.byId(person.id) !== undefined, coins })
          }),
        )
      },
      tell(name, text) {
        check({ name, text })
        const player = roster.named(name)
        player?.say('plain', 'module-says', { text: textIn(player.language, text) })
        return player !== undefined
      },
    },
    islands: {
      async of(name) {
        check({ name })
        return calls.make<Island | undefined>(({ resolve, reject }) =>
          realm.findPlayer(name, (person) => {
            if (!person) return resolve(undefined)
            sky.directory.find(person.id, 'player', (found) => {
              if (found === 'unreadable') reject(new Error(`The island of ${person.name} cannot be read.`))
              else resolve(found !== 'none' && found.status === 'ready' ? islandView(sky, found) : undefined)
            })
          }),
        )
      },
      async top(limit = 10) {
        check({ limit })
        // After a save, so that it misses no change.
        await calls.make<void>((call) => call.resolveWhenSaved())
        const { records } = await realm.storage.islands({ by: 'top', limit })
        return records.map((record) => islandView(sky, record))
      },
    },
    on(event, listener) {
      check({ event, listener })
      return tenant.hold(() =>
        news.on(event, (told) => void tenant.run(`A listener to ${event} failed`, () => listener(told))),
      )
    },
    addCommand(command) {
      check({ command })
      return tenant.hold(() => addCommand(backstage, tenant, command))
    },
    pay: (name, coins, note) => move(backstage, tenant, 'to', name, coins, note),
    charge: (name, coins, note) => move(backstage, tenant, 'from', name, coins, note),
    async runCommand(line) {
      check({ line })
      const replies: string[] = []
      const sender = { ...remoteSender(messages, (text) => replies.push(text)), name: tenant.name }
      return calls.make(
        () => commands.run(sender, line),
        () => [...replies],
      )
    },
    log: (message) => log.info(`[${tenant.name}] ${message}`),
    stop,
  }
}

/** Brings the account of someone who has played here into memory. */
function findAccount<T>(
  { game }: Backstage,
  name: string,
  call: Call<T>,
  then: (person: Person | undefined) => void,
): void {
  game.realm.findPlayer(name, (person) => {
    if (!person) return then(undefined)
    game.skyblock.accounts.find(person.id, (account) =>
      account ? then(person) : call.reject(new Error(`The account of ${person.name} cannot be read.`)),
    )
  })
}

async function move(
  backstage: Backstage,
  tenant: Tenant,
  side: 'to' | 'from',
  name: string,
  coins: number,
  note = '',
): Promise<Payment> {
  check({ name, coins, note })
  const { skyblock, realm, tasks } = backstage.game
  const why = { reason: 'module', detail: note ? `${tenant.name}: ${note}` : tenant.name }
  return backstage.calls.make<Payment>((call) =>
    findAccount(backstage, name, call, (person) => {
      if (!person) return call.resolve({ ok: false, reason: 'unknown-player' })
      const wallet = { playerId: person.id }
      const decided = tasks.carry((given: boolean) => {
        if (!given) return call.reject(new Error(`Another server holds the account of ${person.name}. Try again.`))
        const { ok } = skyblock.money.move({ [side]: wallet, coins, ...why })
        if (ok) call.resolveWhenSaved({ ok, balance: skyblock.money.balance(wallet).coins })
        else call.resolve({ ok, reason: side === 'to' ? 'wallet-full' : 'not-enough-coins' })
      })
      if (realm.network) realm.network.decide([matters.account(person)], decided)
      else decided(true)
    }),
  )
}

function addCommand(
  { game }: Backstage,
  tenant: Tenant,
  { name, summary, argument, level = 0, run }: Command,
): () => void {
  const { commands, tasks } = game
  const [about, label] = structuredClone([summary, argument] as const)
  return commands.add({
    name,
    level,
    summary: (language) => textIn(language, about),
    argument: label === undefined ? undefined : (language) => textIn(language, label),
    run(sender, args) {
      const player = sender.player && personView(sender.player)
      const running = tenant.run(`/${name} failed`, () =>
        run({
          player,
          args,
          reply(text) {
            check({ text })
            sender.say('plain', 'module-says', { text: textIn(sender.player?.language ?? 'en', text) })
          },
        }),
      )
      // Followed, so that RCON waits for the replies.
      tasks.whenDone(running, (outcome) => (outcome.ok && outcome.value) || sender.say('bad', 'module-command-failed'))
    },
  })
}
