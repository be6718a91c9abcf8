import type { Command } from '../core/declare.ts'

export const moneyCommands: readonly Command[] = []
