#!/usr/bin/env node
/** The `wyspa` command. A subcommand's code loads only when it runs. */
import { createRequire } from 'node:module'
import { Command } from 'commander'
import type { CheckFlags } from './cli/check.ts'
import type { CraftFlags } from './cli/craft.ts'
import { declareDataCommands } from './cli/data-commands.ts'
import { declareNetworkCommands } from './cli/network-commands.ts'
import { declareRenderCommand } from './cli/render-command.ts'
import type { StartFlags } from './cli/start.ts'

const { version, description } = createRequire(import.meta.url)('wyspa/package.json') as Record<string, string>

const program = new Command('wyspa').description(description!).version(version!)

program
  .command('start')
  .description('run the server')
  .option('--dir <folder>', 'where settings and saves are kept (default: run)')
  .option('--host <address>', 'the address to listen on (default: server-ip, or all)')
  .option('--port <number>', 'the port to listen on (default: server-port, or 25565)')
  .option('--offline', 'do not check accounts, so anyone can take any name')
  .option('--database <url>', 'join the network of servers that share this PostgreSQL database')
  .option('--role <role>', 'in a network: lobby or islands')
  .option('--public-address <host:port>', 'in a network: where clients reach this server, if not at its host and port')
  .option('--name <name>', "in a network: this server's name, as in velocity.toml")
  .option('--record <folder>', "write each connection's frames there")
  .action(async (flags: StartFlags) => {
    const { runStart } = await import('./cli/start.ts')
    await runStart(flags)
  })

const PACK_HELP = 'a data pack, as a folder or a zip; repeat it for more, and later ones win'
const collect = (path: string, paths: string[] = []) => [...paths, path]

program
  .command('check')
  .description('load the built-in data and data packs, and list their problems')
  .option('--pack <path>', PACK_HELP, collect)
  .option('--json', 'print the report as JSON')
  .option('--dump <folder>', 'write the built-in pack there')
  .option('--dir <folder>', "also read that server folder's data packs, templates and progression files")
  .option('--strict', 'exit with 1 for a finding about the economy too')
  .action(async (flags: CheckFlags) => {
    const { runCheck } = await import('./cli/check.ts')
    await runCheck(flags)
  })

program
  .command('craft')
  .description('print what a crafting grid makes')
  .argument('<grid>', 'rows parted by "/" and slots by ",", such as "oak_planks,oak_planks/,stick/,stick"')
  .option('--pack <path>', PACK_HELP, collect)
  .action(async (grid: string, flags: CraftFlags) => {
    const { runCraft } = await import('./cli/craft.ts')
    await runCraft(grid, flags)
  })

declareDataCommands(program)
declareRenderCommand(program)
declareNetworkCommands(program)

await program.parseAsync()
