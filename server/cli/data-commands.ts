import { type Command, Option } from 'commander'
import type { BackupFlags, RestoreFlags } from './backup.ts'
import type { ExportFlags, ImportFlags } from './transfer.ts'

const ISLAND = "a player, society:<name>, or an island's id"

export function declareDataCommands(program: Command): void {
  const declare = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .option('--dir <folder>', "the server's folder (default: run)")
      .option('--database <url>', "a network's PostgreSQL database")
  const ofIsland = (command: Command) =>
    command
      .option('--uuid <uuid>', "the player's account, if they have not played here")
      .option('--offline', 'the server runs in offline mode, so any name is an account')

  declare('backup', 'copy the database and the settings, also while the server runs')
    .option('--to <folder>', 'where the backup is put (default: backups.folder)')
    .option('--list', 'only list the backups')
    .action(async (flags: BackupFlags) => (await import('./backup.ts')).runBackup(flags))

  declare('restore', 'bring a backup back, with the server stopped')
    .argument('[backup]', 'its name, its path, or "latest"; without one they are listed')
    .option('--all', 'also replace the settings, lists and packs that the folder has now')
    .action(async (name: string | undefined, flags: RestoreFlags) =>
      (await import('./backup.ts')).runRestore(name, flags),
    )

  ofIsland(declare('export', 'write an island as Sponge schematics, also while the server runs'))
    .argument('<player>', ISLAND)
    .argument('[file]', 'the overworld goes there, and a Nether and an End beside it (default: <player>.schem)')
    .option('--force', 'overwrite files that exist')
    .action(async (player: string, file: string | undefined, flags: ExportFlags) =>
      (await import('./transfer.ts')).runExport(player, file, flags),
    )

  ofIsland(declare('import', "make a Sponge schematic someone's island, with the server stopped"))
    .argument('<player>', ISLAND)
    .argument('<file>', 'a .schem from WorldEdit or from "wyspa export", or a structure .nbt')
    .addOption(
      new Option('--dimension <world>', 'read this file alone, as that world').choices(['overworld', 'nether', 'end']),
    )
    .option('--size <blocks>', 'widen the build area to this, an even number up to 256')
    .option('--dry-run', 'report what would happen, and change nothing')
    .option('--yes', 'replace an island without asking')
    .action(async (player: string, file: string, flags: ImportFlags) =>
      (await import('./transfer.ts')).runImport(player, file, flags),
    )
}
