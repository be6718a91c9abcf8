import type { Command } from '../../core/declare.ts'

export const upgradeCommands: readonly Command[] = []
