/** Builders of the fake server's `bend` option. */
export const on =
  (name, replace, when = () => true) =>
  (packet, peer) =>
    packet[0] === name && when(packet[1], peer) ? replace(packet[1], packet) : undefined
export const drop = (name, when) => on(name, () => [], when)
export const patch = (name, change, when) =>
  on(name, (p) => [[name, { ...p, ...(typeof change === 'function' ? change(p) : change) }]], when)
export const before = (name, ...items) => on(name, (p, packet) => [...items, packet])
export const both = (first, second) => (packet, peer) => first(packet, peer) ?? second(packet, peer)

/** Adds to the end of the tour. */
export const add = (...items) => before('playerlist_header', ...items)
