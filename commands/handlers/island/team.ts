import type { Command } from '../../core/declare.ts'

export const teamCommands: readonly Command[] = []
