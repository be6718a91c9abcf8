import { StorageError } from '../../storage/index.ts'
import { SettingsError } from '../settings/index.ts'

type SystemError = NodeJS.ErrnoException & { address?: string; port?: number; hostname?: string }

const SET_HOST = 'Change --host, or server-ip in server.properties; empty means every address.'
const SET_PORT = 'another with --port, or server-port in server.properties.'

export const hostAndPort = (host: string, port: number): string => `${host.includes(':') ? `[${host}]` : host}:${port}`

/** What to tell the operator, a line for each problem. Undefined for a bug, which needs its stack trace. */
export function explainFailure(error: unknown): readonly string[] | undefined {
  if (error instanceof SettingsError) return error.problems
  if (error instanceof StorageError) return [error.message]
  if (!(error instanceof Error)) return undefined
  const line = explainSystemError(error)
  return line ? [line] : explainFailure(error.cause)
}

function explainSystemError({
  syscall,
  code,
  address,
  port,
  hostname,
  path,
  message,
}: SystemError): string | undefined {
  if (syscall === 'getaddrinfo') return `Cannot listen on ${hostname}: no such host was found. ${SET_HOST}`
  if (syscall === 'listen') {
    if (code === 'EADDRINUSE')
      return `Port ${port} is already in use. Stop the program that has it, or pick ${SET_PORT}`
    if (code === 'EACCES') return `This user may not listen on port ${port}. Pick ${SET_PORT}`
    if (code === 'EADDRNOTAVAIL') return `Cannot listen on ${address}: this machine has no such address. ${SET_HOST}`
    return `Cannot listen on ${address}: ${message}. ${SET_HOST}`
  }
  return syscall && path ? `Cannot use ${path}: ${message}` : undefined
}
