import type { Command } from '../core/declare.ts'

export const livingCommands: readonly Command[] = []
