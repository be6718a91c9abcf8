import type { Command } from '../core/declare.ts'

export const sidebarCommands: readonly Command[] = []
