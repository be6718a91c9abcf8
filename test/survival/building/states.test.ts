import { beforeAll, describe, expect, test } from 'vitest'
import { near, openYard } from './yard.ts'

let yard
beforeAll(async () => void (yard = await openYard()))

const UP = { pitch: -80 }
const DOWN = { pitch: 80 }

// The item, the side of the stone that is clicked, how it is clicked, and the block to expect.
const AGAINST_STONE = [
  ['oak_log', 'down', {}, 'oak_log[axis=y]'],
  ['oak_log', 'west', {}, 'oak_log[axis=x]'],
  ['iron_chain', 'north', {}, 'iron_chain[axis=z]'],
  ['oak_slab', 'down', {}, 'oak_slab[type=bottom]'],
  ['oak_slab', 'up', {}, 'oak_slab[type=top]'],
  ['oak_slab', 'north', { height: 0.5 }, 'oak_slab[type=bottom]'],
  ['oak_slab', 'north', { height: 0.51 }, 'oak_slab[type=top]'],
  ['oak_stairs', 'down', { yaw: 44 }, 'oak_stairs[facing=south,half=bottom]'],
  ['oak_stairs', 'down', { yaw: 46 }, 'oak_stairs[facing=west,half=bottom]'],
  ['oak_stairs', 'north', { yaw: -450, height: 0.9 }, 'oak_stairs[facing=east,half=top]'],
  ['torch', 'down', {}, 'torch'],
  ['torch', 'east', DOWN, 'wall_torch[facing=west]'],
  ['torch', 'up', UP, 'air'],
  ['redstone_torch', 'north', {}, 'redstone_wall_torch[facing=south]'],
  ['lantern', 'up', {}, 'lantern[hanging=true]'],
  ['lantern', 'down', UP, 'lantern[hanging=false]'],
  ['lantern', 'north', {}, 'air'],
  ['ladder', 'west', {}, 'ladder[facing=east]'],
  ['ladder', 'down', {}, 'air'],
  ['oak_sign', 'down', { look: 'north' }, 'oak_sign[rotation=0]'],
  ['oak_sign', 'down', { yaw: 30 }, 'oak_sign[rotation=9]'],
  ['oak_sign', 'south', {}, 'oak_wall_sign[facing=north]'],
  ['oak_hanging_sign', 'up', { yaw: -60 }, 'oak_hanging_sign[attached=false,rotation=4]'],
  ['oak_hanging_sign', 'up', { yaw: -60, sneak: true }, 'oak_hanging_sign[attached=true,rotation=5]'],
  ['oak_hanging_sign', 'east', { yaw: -100 }, 'oak_wall_hanging_sign[facing=south]'],
  ['red_banner', 'down', { look: 'west' }, 'red_banner[rotation=12]'],
  ['red_banner', 'north', {}, 'red_wall_banner[facing=south]'],
  ['zombie_head', 'down', { look: 'west' }, 'zombie_head[rotation=4]'],
  ['wither_skeleton_skull', 'north', {}, 'wither_skeleton_wall_skull[facing=south]'],
  ['oak_door', 'down', { x: 0.2 }, 'oak_door[facing=north,half=lower,hinge=left]'],
  ['oak_door', 'down', { x: 0.8 }, 'oak_door[facing=north,half=lower,hinge=right]'],
  ['oak_door', 'down', { look: 'west', z: 0.2 }, 'oak_door[facing=west,hinge=right]'],
  ['oak_door', 'north', {}, 'air'],
  ['oak_trapdoor', 'west', { height: 0.8 }, 'oak_trapdoor[facing=east,half=top]'],
  ['oak_trapdoor', 'down', { look: 'east' }, 'oak_trapdoor[facing=west,half=bottom]'],
  ['oak_trapdoor', 'up', {}, 'oak_trapdoor[facing=south,half=top]'],
  ['oak_fence_gate', 'down', { look: 'east' }, 'oak_fence_gate[facing=east]'],
  ['red_bed', 'down', { look: 'east' }, 'red_bed[facing=east,part=foot]'],
  ['lever', 'down', { look: 'east' }, 'lever[face=floor,facing=east]'],
  ['stone_button', 'up', {}, 'stone_button[face=ceiling,facing=north]'],
  ['grindstone', 'west', {}, 'grindstone[face=wall,facing=east]'],
  ['furnace', 'down', DOWN, 'furnace[facing=south]'],
  ['oak_shelf', 'down', { look: 'west' }, 'oak_shelf[facing=east]'],
  ['repeater', 'down', {}, 'repeater[facing=south]'],
  ['campfire', 'down', {}, 'campfire[facing=north,lit=true]'],
  ['anvil', 'down', {}, 'anvil[facing=east]'],
  ['piston', 'down', DOWN, 'piston[facing=up]'],
  ['piston', 'down', { pitch: 44 }, 'piston[facing=south]'],
  ['piston', 'down', { yaw: 140, pitch: 40 }, 'piston[facing=up]'],
  ['barrel', 'north', UP, 'barrel[facing=down]'],
  ['observer', 'down', { look: 'east' }, 'observer[facing=east]'],
  ['hopper', 'west', {}, 'hopper[facing=west]'],
  ['hopper', 'up', {}, 'hopper[facing=down]'],
  ['crafter', 'down', DOWN, 'crafter[orientation=up_north]'],
  ['crafter', 'up', UP, 'crafter[orientation=down_south]'],
  ['crafter', 'down', {}, 'crafter[orientation=south_up]'],
  ['shulker_box', 'east', {}, 'shulker_box[facing=west]'],
  ['amethyst_cluster', 'up', {}, 'amethyst_cluster[facing=down]'],
  ['bell', 'down', {}, 'bell[attachment=floor,facing=north]'],
  ['bell', 'east', {}, 'bell[attachment=single_wall,facing=east]'],
  ['tube_coral_fan', 'west', {}, 'tube_coral_wall_fan[facing=east,waterlogged=false]'],
  ['pointed_dripstone', 'up', DOWN, 'pointed_dripstone[vertical_direction=down,thickness=tip]'],
  ['vine', 'west', {}, 'vine[west=true,north=false]'],
  ['vine', 'down', {}, 'air'],
  ['glow_lichen', 'down', {}, 'glow_lichen[down=true]'],
  ['rail', 'down', { look: 'east' }, 'rail[shape=east_west]'],
  ['redstone', 'down', {}, 'redstone_wire[north=side,east=side,south=side,west=side]'],
  ['string', 'north', {}, 'tripwire'],
  ['oak_sapling', 'down', {}, 'air'],
  ['wheat', 'down', {}, 'air'],
  ['command_block', 'down', {}, 'air'],
]

const FLOOR = Object.fromEntries(['', 'north', 'south', 'east', 'west'].map((side) => [`${side} down`.trim(), 'stone']))

// The item, which goes on the floor looking north, the blocks around, and the blocks to expect.
const AMONG_OTHERS = [
  ['oak_stairs', { north: 'stone_stairs[facing=west]' }, { '': 'oak_stairs[shape=outer_left]' }],
  ['oak_stairs', { south: 'stone_stairs[facing=east]' }, { '': 'oak_stairs[shape=inner_right]' }],
  ['oak_stairs', { north: 'stone_stairs[facing=west,half=top]' }, { '': 'oak_stairs[shape=straight]' }],
  ['oak_stairs', { north: 'oak_stairs[facing=west]', east: 'oak_stairs' }, { '': 'oak_stairs[shape=straight]' }],
  ['oak_stairs', { west: 'oak_stairs[facing=east]' }, { west: 'oak_stairs[shape=outer_left]' }],
  [
    'oak_fence',
    { north: 'birch_fence', south: 'nether_brick_fence', east: 'oak_fence_gate', west: 'pumpkin' },
    { '': 'oak_fence[north=true,south=false,east=true,west=false]', north: 'birch_fence[south=true]' },
  ],
  [
    'glass_pane',
    { north: 'iron_bars', south: 'oak_leaves[persistent=true]', east: 'brick_wall', west: 'glass' },
    { '': 'glass_pane[north=true,south=false,east=true,west=true]', east: 'brick_wall[west=low,up=true]' },
  ],
  ['brick_wall', { north: 'stone', south: 'stone' }, { '': 'brick_wall[north=low,east=none,up=false]' }],
  ['brick_wall', { north: 'stone', south: 'stone', up: 'stone' }, { '': 'brick_wall[north=tall,up=false]' }],
  ['brick_wall', { north: 'stone', south: 'stone', up: 'oak_fence' }, { '': 'brick_wall[north=low,up=true]' }],
  ['brick_wall', { east: 'oak_fence_gate' }, { east: 'oak_fence_gate[in_wall=true]' }],
  ['oak_door', { east: 'stone' }, { '': 'oak_door[hinge=right]', up: 'oak_door[half=upper,hinge=right]' }],
  ['oak_door', { west: 'oak_door', 'west up': 'oak_door[half=upper]' }, { '': 'oak_door[hinge=right]' }],
  ['oak_door', { up: 'stone' }, { '': 'air' }],
  ['red_bed', {}, { north: 'red_bed[facing=north,part=head]' }],
  ['red_bed', { north: 'stone' }, { '': 'air' }],
  ['oak_slab', { '': 'water' }, { '': 'oak_slab[waterlogged=true]' }],
  ['oak_slab', { '': 'water[level=1]' }, { '': 'oak_slab[waterlogged=false]' }],
  ['oak_slab', { '': 'oak_slab[type=top,waterlogged=true]' }, { '': 'oak_slab[type=double,waterlogged=false]' }],
  ['campfire', { '': 'water', down: 'hay_block' }, { '': 'campfire[lit=false,signal_fire=true]' }],
  ['torch', { down: 'oak_fence' }, { '': 'torch' }],
  ['torch', { down: 'soul_sand' }, { '': 'torch' }],
  ['torch', { down: 'oak_slab' }, { '': 'air' }],
  ['torch', { down: 'oak_leaves[persistent=true]' }, { '': 'air' }],
  ['torch', { down: 'oak_slab', east: 'stone' }, { '': 'wall_torch[facing=west]' }],
  ['snow', { down: 'grass_block' }, { '': 'snow[layers=1]', down: 'grass_block[snowy=true]' }],
  ['snow', { down: 'packed_ice' }, { '': 'air' }],
  ['stone', { down: 'farmland' }, { down: 'dirt' }],
  ['wheat_seeds', { down: 'farmland' }, { '': 'wheat[age=0]' }],
  [
    'wheat_seeds',
    { down: 'farmland', up: 'stone', north: 'stone', south: 'stone', east: 'stone', west: 'stone' },
    { '': 'air' },
  ],
  ['wheat_seeds', { down: 'dirt' }, { '': 'air' }],
  ['sunflower', { down: 'dirt' }, { '': 'sunflower[half=lower]', up: 'sunflower[half=upper]' }],
  ['sugar_cane', { down: 'dirt' }, { '': 'air' }],
  ['sugar_cane', { down: 'dirt', 'down east': 'oak_slab[waterlogged=true]' }, { '': 'sugar_cane' }],
  ['cactus', { down: 'sand', east: 'stone' }, { '': 'air' }],
  ['red_mushroom', {}, { '': 'air' }],
  ['bamboo', { down: 'dirt' }, { '': 'bamboo_sapling' }],
  ['bamboo', { 'down down': 'dirt', down: 'bamboo_sapling' }, { '': 'bamboo', down: 'bamboo' }],
  ['twisting_vines', { 'down down': 'stone', down: 'twisting_vines' }, { down: 'twisting_vines_plant' }],
  ['big_dripleaf', { 'down down': 'clay', down: 'big_dripleaf' }, { down: 'big_dripleaf_stem[facing=north]' }],
  [
    'pointed_dripstone',
    { 'down down': 'stone', down: 'pointed_dripstone' },
    { '': 'pointed_dripstone[thickness=tip]', down: 'pointed_dripstone[thickness=frustum]' },
  ],
  ['rail', { north: 'rail', east: 'rail' }, { '': 'rail[shape=north_east]', east: 'rail[shape=east_west]' }],
  ['powered_rail', { north: 'rail', east: 'rail' }, { '': 'powered_rail[shape=north_south]' }],
  ['rail', { west: 'stone', 'west up': 'rail' }, { '': 'rail[shape=ascending_west]' }],
  [
    'rail',
    { 'east down': 'rail', 'east down down': 'stone' },
    { '': 'rail[shape=east_west]', 'east down': 'rail[shape=ascending_west]' },
  ],
  ['redstone', { east: 'redstone_torch' }, { '': 'redstone_wire[north=none,east=side,west=side]' }],
  ['redstone', { east: 'repeater', north: 'repeater' }, { '': 'redstone_wire[north=side,east=none,south=side]' }],
  [
    'redstone',
    { north: 'stone', 'north up': 'redstone_wire' },
    { '': 'redstone_wire[north=up,east=none]', 'north up': 'redstone_wire[south=side,east=none]' },
  ],
  ['red_mushroom_block', { east: 'red_mushroom_block' }, { '': 'red_mushroom_block[east=false,west=true]' }],
]

// The item, what stands at the spot, the face of it that is clicked and how, and the blocks to expect.
const ONTO_ITSELF = [
  ['oak_slab', 'oak_slab', 'up', {}, { '': 'oak_slab[type=double]' }],
  ['oak_slab', 'oak_slab', 'east', { height: 0.25 }, { '': 'oak_slab[type=bottom]', east: 'oak_slab[type=bottom]' }],
  ['oak_slab', 'oak_slab[type=top]', 'up', {}, { up: 'oak_slab[type=bottom]' }],
  ['birch_slab', 'oak_slab', 'up', { height: 0.5 }, { '': 'oak_slab[type=bottom]', up: 'birch_slab[type=bottom]' }],
  ['snow', 'snow[layers=7]', 'up', {}, { '': 'snow[layers=8]' }],
  ['snow', 'snow[layers=8]', 'up', {}, { up: 'snow[layers=1]' }],
  ['stone', 'snow', 'up', {}, { '': 'stone' }],
  ['stone', 'snow[layers=2]', 'up', {}, { '': 'snow', up: 'stone' }],
  ['candle', 'candle[candles=3]', 'east', {}, { '': 'candle[candles=4]', east: 'air' }],
  ['candle', 'candle[candles=4]', 'east', {}, { east: 'candle[candles=1]' }],
  ['candle', 'candle', 'east', { sneak: true }, { '': 'candle[candles=1]', east: 'candle' }],
  ['sea_pickle', 'sea_pickle[waterlogged=false]', 'up', {}, { '': 'sea_pickle[pickles=2,waterlogged=false]' }],
  ['turtle_egg', 'turtle_egg', 'up', {}, { '': 'turtle_egg[eggs=2]' }],
  ['leaf_litter', 'leaf_litter[facing=east]', 'up', {}, { '': 'leaf_litter[facing=east,segment_amount=2]' }],
  ['scaffolding', 'scaffolding[distance=0]', 'east', {}, { up: 'scaffolding[distance=0]' }],
  ['scaffolding', 'scaffolding[distance=0]', 'up', {}, { north: 'scaffolding[distance=0]' }],
  ['end_rod', 'end_rod', 'up', {}, { up: 'end_rod[facing=down]' }],
  ['poppy', 'flower_pot', 'up', {}, { '': 'potted_poppy' }],
]

function expectBlocks(expected) {
  const found = Object.entries(expected).map(([path, block]) => [path, yard.read(path, block)])
  expect(Object.fromEntries(found)).toEqual(expected)
}

describe('the placed state', () => {
  test.each(AGAINST_STONE)('%s against stone on its %s side, %j, is %s', (item, on, how, expected) => {
    yard.arrange({ [on]: 'stone' })
    yard.placeOn(on, item, how)
    expectBlocks({ '': expected })
    expect(yard.ola.count(item)).toBe(expected === 'air' ? 1 : 0)
  })

  test.each(AMONG_OTHERS)('%s among %j', (item, around, expected) => {
    yard.arrange({ ...FLOOR, ...around })
    // Light follows a tick later.
    yard.game.tick()
    yard.placeOn('down', item)
    expectBlocks(expected)
  })

  test.each(ONTO_ITSELF)('%s on %s from %s, %j', (item, there, face, how, expected) => {
    yard.arrange({ ...FLOOR, '': there })
    yard.ola.hold(item, 2)
    yard.click(near(), face, how)
    expectBlocks(expected)
    expect(yard.ola.held.count).toBe(1)
  })

  test('a vine gains a face with each placement, and loses it with its wall', () => {
    yard.arrange({ north: 'stone', east: 'stone' })
    yard.placeOn('north', 'vine')
    yard.placeOn('east', 'vine')
    expectBlocks({ '': 'vine[north=true,east=true]' })
    yard.island.set(near('north'), 'air')
    expectBlocks({ '': 'vine[north=false,east=true]' })
  })

  test('dust lets go of dust on a step when that is removed', () => {
    yard.arrange({ down: 'stone', north: 'stone', 'north up': 'redstone_wire' })
    yard.placeOn('down', 'redstone')
    yard.island.set(near('north up'), 'air')
    expectBlocks({ '': 'redstone_wire[north=side,east=side]' })
  })

  test('a bell between two walls keeps to the one that stays', () => {
    yard.arrange({ east: 'stone', west: 'stone' })
    yard.placeOn('east', 'bell')
    expectBlocks({ '': 'bell[attachment=double_wall]' })
    yard.island.set(near('east'), 'air')
    expectBlocks({ '': 'bell[attachment=single_wall,facing=west]' })
  })
})
