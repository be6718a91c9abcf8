import type { Command } from '../core/declare.ts'

export const mobCommands: readonly Command[] = []
