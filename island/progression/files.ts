import { BLUEPRINTS } from '../blueprints/data.ts'
import { BOOSTERS } from '../boosters/data.ts'
import { DIMENSIONS } from '../dimensions/data.ts'
import { SHOP } from '../economy/data.ts'
import { INCUBATORS } from '../incubators/data.ts'
import { MINIONS } from '../minions/data.ts'
import { PETS } from '../pets/data.ts'
import { POINTS } from '../points/data.ts'
import { QUESTS } from '../quests/data.ts'
import { SKILLS } from '../skills/data.ts'
import { UPGRADES } from '../upgrades/data.ts'
import type { DataFile } from './data-file.ts'
import { MINIGAMES } from './minigames.ts'

/** In the order of loading: a file may name the custom items of those before it. */
export const DATA_FILES: readonly DataFile[] = [
  MINIONS,
  INCUBATORS,
  PETS,
  BLUEPRINTS,
  SKILLS,
  UPGRADES,
  BOOSTERS,
  SHOP,
  POINTS,
  QUESTS,
  DIMENSIONS,
  MINIGAMES,
]
