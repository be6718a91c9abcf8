import type { Command } from '../../core/declare.ts'

export const menuCommands: readonly Command[] = []
