// An example module. Copy it into the server's folder, and list it in config.yml:
//
//   modules:
//     load: [welcome.mjs]
//
// @ts-check

const GIFT = 50

/** @type {import('wyspa').Module} */
export default function welcome(wyspa) {
  wyspa.on('islandCreated', async ({ island }) => {
    if (island.kind !== 'player') return
    const payment = await wyspa.pay(island.owner.name, GIFT, 'housewarming')
    if (!payment.ok) return
    wyspa.players.tell(island.owner.name, {
      en: `Here are ${GIFT} coins for your new island.`,
      pl: `Oto ${GIFT} monet na nową wyspę.`,
    })
  })

  wyspa.addCommand({
    name: 'whois',
    summary: { en: "Show a player's island and coins", pl: 'Pokazuje wyspę i monety gracza' },
    argument: { en: 'player', pl: 'gracz' },
    async run({ player, args, reply }) {
      const name = args[0] ?? player?.name
      const found = name && (await wyspa.players.find(name))
      if (!found) return reply({ en: 'There is no such player.', pl: 'Nie ma takiego gracza.' })
      const island = await wyspa.islands.of(found.name)
      reply({
        en: `${found.name}: ${island?.name ?? 'no island'}, coins: ${found.coins}`,
        pl: `${found.name}: ${island?.name ?? 'brak wyspy'}, monety: ${found.coins}`,
      })
    },
  })
}
