import { expect } from 'vitest'

/** Every line of a purse, the oldest first, once all is saved. */
export async function linesOf(game, purse) {
  game.parts.checkpoints.whenSaved(() => {})
  await game.settle()
  return (await game.storage.ledger(purse, { skip: 0, limit: 100_000 })).reverse()
}

export const walletKey = ({ client }) => `player/${client.profile.id}`
export const bankKeyOf = (member, kind) => `island/${member.game.recordOf(member, kind).id}`
export const coinsOf = ({ game, client }) => game.parts.skyblock.money.balance({ playerId: client.profile.id }).coins
export const bankOf = (member, kind) =>
  member.game.parts.skyblock.money.balance({ island: member.game.recordOf(member, kind) })
export const sum = (lines, field) => lines.reduce((total, line) => total + line[field], 0)

/**
 * Checks a whole ledger against what is held: `purses` is `{ key: { coins, crystals } }` and `items` is counts by id.
 * Money and items come and go only through admins and the shop, at its prices.
 */
export function expectBooksToBalance({ lines, purses, items, wares }) {
  for (const [key, held] of Object.entries(purses)) {
    expect({ key, coins: sum(lines[key], 'coins'), crystals: sum(lines[key], 'crystals') }).toEqual({ key, ...held })
  }
  const all = Object.values(lines).flat()
  expect(
    sum(
      all.filter(({ other }) => other),
      'coins',
    ),
  ).toBe(0)
  const traded = Object.fromEntries(Object.keys(items).map((item) => [item, 0]))
  for (const { reason, detail, coins } of all.filter(({ other, reason }) => !other && reason !== 'admin')) {
    const [count, item] = detail.split(' ')
    const [ware, gain] = [wares.get(item), reason === 'buy' ? Number(count) : -count]
    expect(coins).toBe((-gain / ware.lot) * ware[reason])
    traded[item] += gain
  }
  expect(items).toEqual(traded)
}
