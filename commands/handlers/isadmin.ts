import type { Command } from '../core/declare.ts'

export const adminCommands: readonly Command[] = []
