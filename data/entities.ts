import { readGameTable } from './game-data.ts'

export interface EntityType {
  readonly id: number
  readonly name: string
  /** The hitbox of a standing adult, in blocks. */
  readonly width: number
  readonly height: number
}

/** By id. */
export const entityTypes: readonly EntityType[] = readGameTable<EntityType[]>('entities').map(
  ({ id, name, width, height }) => ({ id, name, width, height }),
)

const typesByName = new Map(entityTypes.map((type) => [type.name, type]))

export function entityType(name: string): EntityType | undefined {
  return typesByName.get(name)
}
