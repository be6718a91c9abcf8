import type { Command } from '../../core/declare.ts'

export const settingCommands: readonly Command[] = []
