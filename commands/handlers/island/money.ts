import type { Command } from '../../core/declare.ts'

export const bankCommands: readonly Command[] = []
