import { words } from './pack/families.ts'

/** Registries that the client has built in and minecraft-data lacks. Each list is in the order of its ids. */

const oneTo = (count: number, prefix: string) => Array.from({ length: count }, (_, index) => prefix + (index + 1))

export const FLUIDS = ['empty', ...['water', 'lava'].flatMap((fluid) => [`flowing_${fluid}`, fluid])]

export const GAME_EVENTS = [
  ...words('activate attach change close deactivate destroy detach open place').map((verb) => `block_${verb}`),
  ...words('container_close container_open drink eat elytra_glide'),
  ...words('damage die dismount interact mount place action').map((verb) => `entity_${verb}`),
  ...words(`
    equip explode flap fluid_pickup fluid_place hit_ground instrument_play item_interact_finish item_interact_start
    jukebox_play jukebox_stop_play lightning_strike note_block_play prime_fuse projectile_land projectile_shoot
    sculk_sensor_tendrils_clicking shear shriek splash step swim teleport unequip`),
  ...oneTo(15, 'resonate_'),
]

const long = (potion: string) => [potion, `long_${potion}`]
const strong = (potion: string) => [potion, `strong_${potion}`]
const longAndStrong = (potion: string) => [...long(potion), `strong_${potion}`]

export const POTIONS = [
  words('water mundane thick awkward'),
  words('night_vision invisibility').flatMap(long),
  longAndStrong('leaping'),
  long('fire_resistance'),
  words('swiftness slowness turtle_master').flatMap(longAndStrong),
  long('water_breathing'),
  words('healing harming').flatMap(strong),
  words('poison regeneration strength').flatMap(longAndStrong),
  long('weakness'),
  'luck',
  long('slow_falling'),
  words('wind_charged weaving oozing infested'),
].flat()

export const JOB_SITES = words(`
  armorer butcher cartographer cleric farmer fisherman fletcher leatherworker librarian mason shepherd toolsmith
  weaponsmith`)

export const POINTS_OF_INTEREST = [
  ...JOB_SITES,
  ...words('home meeting beehive bee_nest nether_portal lodestone test_instance lightning_rod'),
]

export const MENUS = [
  ...oneTo(6, 'generic_9x'),
  ...words(`
    generic_3x3 crafter_3x3 anvil beacon blast_furnace brewing_stand crafting enchantment furnace grindstone hopper
    lectern loom merchant shulker_box smithing smoker cartography_table stonecutter`),
]
