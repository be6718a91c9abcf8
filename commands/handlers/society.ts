import type { Command } from '../core/declare.ts'

export const societyCommands: readonly Command[] = []
