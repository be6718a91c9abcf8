import { at, type BlockPos, CHUNK_RADIUS, type World } from '../../../world/index.ts'

/** Where a world has blocks, so that spawning can pass over the void. */
interface Survey {
  readonly age: number
  readonly revision: number
  /** The least corner of each chunk that holds a block. */
  readonly chunks: readonly BlockPos[]
  /** The heights, in sections, at which some chunk does. */
  readonly sections: ReadonlySet<number>
  /** A height that is a smaller share than this of the way up any column lies under every block. */
  readonly emptyShare: number
}

/** A survey is made again after this many ticks, if blocks have changed. */
const SURVEY_TICKS = 40

const surveys = new WeakMap<World, Survey>()

export function surveyOf(world: World): Survey {
  let survey = surveys.get(world)
  const stale = survey && survey.revision !== world.censusRevision && world.age - survey.age >= SURVEY_TICKS
  if (!survey || stale) surveys.set(world, (survey = makeSurvey(world)))
  return survey
}

function makeSurvey(world: World): Survey {
  const { minY, height } = world.dimension
  const chunks: BlockPos[] = []
  const sections = new Set<number>()
  for (let x = -CHUNK_RADIUS; x <= CHUNK_RADIUS; x++) {
    for (let z = -CHUNK_RADIUS; z <= CHUNK_RADIUS; z++) {
      const column = world.columnView(x, z)
      let built = false
      for (let index = 0; column && index < height >> 4; index++) {
        if (!column.blocks(index)) continue
        sections.add(index + (minY >> 4))
        built = true
      }
      if (built) chunks.push(at(x * 16, 0, z * 16))
    }
  }
  const emptyShare = (Math.min(...sections) * 16 - minY) / ((Math.max(...sections) + 1) * 16 + 1 - minY)
  return { age: world.age, revision: world.censusRevision, chunks, sections, emptyShare }
}
