import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Usage } from './probe.ts'

const PROBE = new URL('probe.js', import.meta.url).href
const LISTENING = /Listening on 127\.0\.0\.1:(\d+)/
const WARNING = /^\{"level":40,(?!.*Offline mode)/
const ERROR = /^\{"level":[56]0,/

export interface Launch {
  args: string[]
  env?: Record<string, string>
}

/** A server under test, as a Node process with the probe in it. */
export class Server {
  readonly port: Promise<number>
  /** Rejects if the process ends or logs an error before `stop`. */
  readonly failure: Promise<never>
  private readonly child: ChildProcess
  private readonly exited: Promise<unknown>

  constructor({ args, env }: Launch, nodeFlags: readonly string[]) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('WYSPA_'))
    this.child = spawn(process.execPath, ['--import', PROBE, ...nodeFlags, ...args], {
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    this.exited = once(this.child, 'exit')
    const lines = createInterface(this.child.stdout!)
    lines.on('line', (line) => WARNING.test(line) && console.error(line))
    this.port = new Promise((resolve) => {
      lines.on('line', (line) => LISTENING.test(line) && resolve(Number(LISTENING.exec(line)![1])))
    })
    this.failure = new Promise((_, reject) => {
      lines.on('line', (line) => ERROR.test(line) && reject(new Error(`The server logged ${line}`)))
      this.child.on('exit', (code, signal) => reject(new Error(`The server ended with ${code ?? signal}`)))
    })
    this.failure.catch(() => {})
  }

  usage(): Promise<Usage> {
    return this.ask('usage')
  }

  /** One question at a time. */
  async ask<Answer>(question: string): Promise<Answer> {
    this.child.send(question)
    return (await once(this.child, 'message'))[0] as Answer
  }

  async stop(): Promise<void> {
    this.child.kill('SIGTERM')
    const timer = setTimeout(() => this.child.kill('SIGKILL'), 10_000)
    await this.exited
    clearTimeout(timer)
  }
}
