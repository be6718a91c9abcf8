import type { Command } from 'commander'
import type { LocalNetworkFlags } from './local-network.ts'
import type { MigrateFlags } from './migrate.ts'

const DATABASE = 'a PostgreSQL URL, such as postgres://user:password@host/wyspa (default: cluster.database)'

export function declareNetworkCommands(program: Command): void {
  program
    .command('migrate')
    .description("copy a stopped server's SQLite database into an empty PostgreSQL one")
    .option('--dir <folder>', "the server's folder (default: run)")
    .option('--database <url>', DATABASE)
    .action(async (flags: MigrateFlags) => {
      const { runMigrate } = await import('./migrate.ts')
      await runMigrate(flags)
    })

  program
    .command('network')
    .description('run a lobby and island servers on this machine, on loopback')
    .option('--dir <folder>', "where each server's folder is kept (default: run/network)")
    .option('--database <url>', 'a PostgreSQL URL (default: start a PostgreSQL of its own in that folder)')
    .option('--port <number>', "the lobby's port; the island servers take the next ones (default: 25565)")
    .option('--islands <count>', 'how many island servers, from 1 to 16 (default: 2)')
    .option('--offline', 'do not check accounts, so anyone can take any name')
    .action(async (flags: LocalNetworkFlags) => {
      const { runLocalNetwork } = await import('./local-network.ts')
      await runLocalNetwork(flags)
    })
}
