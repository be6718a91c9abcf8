import type { Command } from 'commander'

export function declareDataCommands(_program: Command): void {}
