import { expect, test } from 'vitest'
import { MAX_MATCHES } from '../../commands/core/complete.ts'
import { scene } from './scene.ts'

test('every kind of argument completes', async () => {
  const { ola } = await scene()
  // The bar marks where the matches begin.
  for (const [marked, ...matches] of [
    ['/|IS', 'is', 'isadmin', 'island'],
    ['/wyspa |c', 'c', 'chat', 'commands', 'config', 'create'],
    ['/is help |', '1'],
    ['/lang |', 'pl', 'en', 'auto'],
    ['/help |ga', 'gamemode', 'gamerule'],
    ['/help |is cr', 'is create'],
    ['/op |', 'Kuba'],
    ['/deop |', 'Ola'],
    ['/gamemode |s', 'survival', 'spectator'],
    ['/gamemode creative |', '@a', '@p', '@r', '@s', 'Kuba', 'Ola'],
    ['/give |k', 'Kuba'],
    ['/give @a |minecraft:diamond_sw', 'minecraft:diamond_sword'],
    ['/give @a |pearl', 'pearlescent_froglight', 'ender_pearl'],
    ['/give @a bow[custom_name="a b"] |', '1', '16', '64'],
    ['/tp |1 ', '1 ~ ~'],
    ['/tp Kuba |', '~ ~ ~', '@p', '@r', '@s', 'Kuba', 'Ola'],
    ['/tp Kuba 1 2 3 |', '~ ~'],
    ['/setblock |^', '^ ^ ^'],
    ['/setblock ~ ~ ~ |oak_log[', 'oak_log[axis=x', 'oak_log[axis=y', 'oak_log[axis=z'],
    [
      '/setblock ~ ~ ~ |oak_slab[type=top,',
      'oak_slab[type=top,waterlogged=true',
      'oak_slab[type=top,waterlogged=false',
    ],
    ['/fill ~ ~ ~ ~ ~ ~ stone |', 'destroy', 'hollow', 'keep', 'outline', 'replace'],
    ['/fill ~ ~ ~ ~ ~ ~ stone replace |#logs_t', '#logs_that_burn'],
    ['/tick sprint |5', '5d', '5s', '5t'],
    ['/tick sprint |s', 'stop'],
    ['/save-all |', 'flush'],
    ['/stop |'],
    ['/nothing here|'],
  ]) {
    expect(ola.complete(marked.replace('|', '')), marked).toMatchObject({ start: marked.indexOf('|'), matches })
  }
  expect(ola.complete('/give @s ').matches).toHaveLength(MAX_MATCHES)
})
