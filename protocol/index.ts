/** The network: packets to intents, and views to packets. Start at listener.ts, then play/client.ts. */
export { prepareGameData, type WireLimits } from './data-frames.ts'
export { canonicalComponents } from './items/patches.ts'
export { listen } from './listener.ts'
export { offlineUuid, VALID_NAME } from './login/login.ts'
export type { GameHost, Limits, Listener, ListenOptions, ServerStatus, Tags } from './options.ts'
export { encodeNbt, type Tag, tagOf } from './wire/nbt.ts'
