import type { Command } from 'commander'

export function declareRenderCommand(_program: Command): void {}
