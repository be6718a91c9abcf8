import type { Attach } from '../attachment.ts'

export const attachWeb: Attach = () => Promise.resolve(undefined)
