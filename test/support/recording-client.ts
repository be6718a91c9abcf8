import { offlineUuid } from '../../protocol/index.ts'

/** A text component as plain text; a `translate` key is followed by its arguments. */
export function plainText(text) {
  if (typeof text === 'string') return text
  const own = text.translate ? [text.translate, ...(text.with ?? []).map(plainText)].join(' ') : (text.text ?? '')
  return own + (text.extra ?? []).map(plainText).join('')
}

/** A PlayerClient that keeps what it is shown. */
export class RecordingClient {
  connected = true
  address = '127.0.0.1'
  latency = 0
  behind = false
  intents = []
  /** World events, oldest first. */
  events = []
  /** Chat lines as components, and as plain text. */
  texts = []
  messages = []
  actionBars = []
  titles = []
  /** `{ title, lines }` in plain text while one is shown, and how often it was set. */
  sidebar = undefined
  sidebarsShown = 0
  /** `{ id, title, progress, colour }`, with the title in plain text. */
  bossBars = []
  pushable = true
  teleports = []
  vehicleCorrections = []
  pushes = []
  flinches = []
  cooldowns = []
  signEditors = []
  booksOpened = []
  maps = []
  /** The recipe book: `{ listing, notify, highlight }` by index. */
  book = new Map()
  listed = new Map()
  /** `{ menu, title }` while one is open. */
  window = undefined
  slots = []
  cursor = null
  /** How often all slots were sent by force. */
  resends = 0

  constructor(name, { locale = 'en_us', id = offlineUuid(name), ticket = undefined } = {}) {
    this.ticket = ticket
    this.transferred = ticket !== undefined
    this.profile = { id, name, properties: [] }
    this.options = { locale, skinParts: 127, leftHanded: false }
  }

  nextIntent() {
    return this.intents.shift()
  }

  see(event) {
    this.events.push(event)
  }

  hasChunk() {
    return true
  }

  enterWorld({ world, pose, status, bare = false }) {
    if (world === this.world) throw new Error('Entered the world that the client is already in')
    Object.assign(this, { world, pose, status, bare, vehicleId: undefined, window: undefined, border: undefined })
    this.intents.push({ kind: 'loaded' })
  }

  ride(vehicleId) {
    this.vehicleId = vehicleId
  }

  correctVehicle(pose) {
    this.vehicleCorrections.push(pose)
  }

  teleport(pose) {
    this.teleports.push((this.pose = pose))
  }

  respawn(pose, status) {
    Object.assign(this, { pose, status, death: undefined })
    this.intents.push({ kind: 'loaded' })
  }

  showDeath(message) {
    this.death = plainText(message)
  }

  push(velocity) {
    this.pushes.push({ ...velocity })
  }

  showFlinch(direction) {
    this.flinches.push(direction)
  }

  showCooldown(item, ticks) {
    this.cooldowns.push({ item, ticks })
  }

  showBorder(border) {
    this.border = border
  }

  showSpawn(spawn) {
    this.spawn = spawn
  }

  follow(position) {
    this.centre = { ...position }
  }

  showStatus(status) {
    this.status = status
  }

  openWindow(menu, title) {
    this.window = { menu, title }
  }

  closeWindow() {
    this.window = undefined
  }

  showSlots(slots, cursor, force) {
    Object.assign(this, { slots: [...slots], cursor })
    if (force) this.resends++
  }

  showWindowValues(values) {
    this.values = [...values]
  }

  showOffers(offers) {
    this.offers = offers
  }

  openBook(hand) {
    this.booksOpened.push(hand)
  }

  showMap(update) {
    this.maps.push(update)
  }

  showGameData(data) {
    this.gameData = data
  }

  showRecipes(entries, replace) {
    if (replace) this.book.clear()
    for (const entry of entries) this.book.set(entry.listing.index, entry)
  }

  hideRecipes(listings) {
    for (const { index } of listings) this.book.delete(index)
  }

  showBookSettings(settings) {
    this.bookSettings = settings
  }

  showGhostRecipe(listing) {
    this.ghost = listing
  }

  openSignEditor(pos, front) {
    this.signEditors.push({ pos, front })
  }

  showMessage(text) {
    this.texts.push(text)
    this.messages.push(plainText(text))
  }

  showActionBar(text) {
    this.actionBars.push(plainText(text))
  }

  showTitle(title) {
    this.titles.push(plainText(title))
  }

  showSidebar(sidebar) {
    this.sidebar = sidebar && { title: plainText(sidebar.title), lines: sidebar.lines.map(plainText) }
    this.sidebarsShown++
  }

  showBossBars(bars) {
    this.bossBars = bars.map((bar) => ({ ...bar, title: plainText(bar.title) }))
  }

  setPushable(pushable) {
    this.pushable = pushable
  }

  showCommands(roots) {
    this.commands = roots
  }

  showSuggestions(requestId, line, suggestions) {
    this.suggestions = { requestId, line, ...suggestions }
  }

  listPlayers(_, players) {
    for (const entry of players) this.listed.set(entry.profile.id, entry)
  }

  unlistPlayers(ids) {
    for (const id of ids) this.listed.delete(id)
  }

  kick(reason) {
    this.kicked ??= plainText(reason)
    this.connected = false
  }

  transfer(to) {
    this.transferredTo = to
    this.connected = false
  }

  connectTo(serverName) {
    this.askedProxyFor = serverName
  }

  flush() {}
}
