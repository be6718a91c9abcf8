import type { Command } from '../core/declare.ts'

export const petCommands: readonly Command[] = []
