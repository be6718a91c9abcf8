/** Where text is shown. The components themselves are checked as references. */
import { plainText } from '../text.ts'
import { checkRange } from '../violation.ts'

const show = (field) => (s, params) => s[field].push(plainText(params.text))

export const chat = {
  state: () => ({ messages: [], actionBars: [], titles: [], subtitles: [] }),
  play: {
    system_chat: (s, { content, isActionBar }) => (isActionBar ? s.actionBars : s.messages).push(plainText(content)),
    action_bar: show('actionBars'),
    set_title_text: show('titles'),
    set_title_subtitle: show('subtitles'),
    set_title_time(s, times) {
      for (const [name, ticks] of Object.entries(times)) checkRange(ticks, -1, Infinity, name)
    },
    playerlist_header(s, { header, footer }) {
      s.playerList = { header: plainText(header), footer: plainText(footer) }
    },
    server_data(s, { motd }) {
      s.motd = plainText(motd)
    },
  },
}
