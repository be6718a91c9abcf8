import type { Command } from '../core/declare.ts'

export const skyCommands: readonly Command[] = []
