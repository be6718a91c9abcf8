import type { Command } from '../../core/declare.ts'

export const pointCommands: readonly Command[] = []
