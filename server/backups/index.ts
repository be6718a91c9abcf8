import type { Attach } from '../attachment.ts'

export const attachBackups: Attach = () => Promise.resolve(undefined)
