import { type Command, Option } from 'commander'
import { PICTURE_SIZES } from '../render/sizes.ts'
import type { RenderFlags } from './render.ts'

export function declareRenderCommand(program: Command): void {
  program
    .command('render')
    .description("draw a player's island as it was last saved; the server may be running")
    .argument('<player>', "a player, society:<name>, or an island's id")
    .argument('<file>', 'the PNG to write')
    .option('--dir <folder>', "the server's folder (default: run)")
    .option('--database <url>', "a network's PostgreSQL database")
    .addOption(new Option('--size <name>', "the picture's size").choices(Object.keys(PICTURE_SIZES)).default('large'))
    .action(async (player: string, file: string, flags: RenderFlags) => {
      const { runRender } = await import('./render.ts')
      await runRender(player, file, flags)
    })
}
