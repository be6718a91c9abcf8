import { resolve } from 'node:path'

/** npm runs scripts in the package's folder, and says in INIT_CWD where the user was. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path)
