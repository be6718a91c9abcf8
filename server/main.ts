#!/usr/bin/env node
/** The `wyspa` command. A subcommand's code loads only when it runs. */
import { createRequire } from 'node:module'
import { Command } from 'commander'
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
  .option('--record <folder>', "write each connection's frames there")
  .action(async (flags: StartFlags) => {
    const { runStart } = await import('./cli/start.ts')
    await runStart(flags)
  })

await program.parseAsync()
