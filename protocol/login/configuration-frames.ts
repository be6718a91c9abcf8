import { GAME_VERSION, syncedRegistries } from '../../data/index.ts'
import { tagsFrame } from '../data-frames.ts'
import type { Tags } from '../options.ts'
import { encode } from '../wire/codec.ts'
import { frame, frameAll } from '../wire/frames.ts'
import { encodeNbt } from '../wire/nbt.ts'
import { Writer } from '../wire/writer.ts'

/** Each patch release names its own core pack. */
const RELEASES = [GAME_VERSION, `${GAME_VERSION}.1`, `${GAME_VERSION}.2`]

/** What every client gets during configuration, encoded and compressed once. */
export class ConfigurationFrames {
  /** The brand, the feature flags and the offer of known packs. */
  readonly greeting: Buffer
  /** Always with their data, whichever packs the client knows. */
  readonly registries: Buffer
  private readonly ending: Buffer

  constructor(private readonly threshold: number) {
    const brand = new Writer().string('Wyspa').finish()
    const packs = RELEASES.map((version) => ({ namespace: 'minecraft', id: 'core', version }))
    this.greeting = frameAll(
      [
        encode('configuration/custom_payload', { channel: 'minecraft:brand', data: brand }),
        encode('configuration/feature_flags', { features: ['minecraft:vanilla'] }),
        encode('configuration/select_known_packs', { packs }),
      ],
      threshold,
    )
    const registries = syncedRegistries().map(({ id, entries }) =>
      encode('configuration/registry_data', {
        id,
        entries: entries.map(({ key, value }) => ({ key, value: encodeNbt(value) })),
      }),
    )
    this.registries = frameAll(registries, threshold)
    this.ending = frame(encode('configuration/finish_configuration', {}), threshold)
  }

  /** The tags, then the end of configuration. */
  finish(tags: Tags): Buffer {
    return Buffer.concat([tagsFrame('configuration', tags, this.threshold), this.ending])
  }
}
