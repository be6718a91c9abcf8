import type { Command } from '../../core/declare.ts'

export const visitCommands: readonly Command[] = []
