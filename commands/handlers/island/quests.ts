import type { Command } from '../../core/declare.ts'

export const questCommands: readonly Command[] = []
