import type { Command } from '../core/declare.ts'

export const blueprintCommands: readonly Command[] = []
