import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const common = {
  // Game tables are immutable and slow to load, so test files share them instead of each getting fresh modules.
  isolate: false,
  // Vite turns each use of an import into a getter call, which halves the game's speed. So it loads only the
  // *.test.ts files, and Node loads the rest. `vi.mock` and watch mode do not see what Node loads.
  server: { deps: { external: [/(?<!\.test)\.ts$/] } },
  // tsx compiles for Node, and a larger young generation saves collections.
  execArgv: ['--import', import.meta.resolve('tsx'), '--max-semi-space-size=64'],
  setupFiles: ['test/support/stack-traces.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
}

export default defineConfig({
  test: {
    // The default leaves one core of two idle. Each worker loads the tables anew, so many gain little.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      { test: { ...common, name: 'quick', include: ['test/**/*.test.ts'], exclude: ['test/full/**'] } },
      {
        test: {
          ...common,
          name: 'full',
          include: ['test/full/**/*.test.ts'],
          testTimeout: 900_000,
          fileParallelism: false,
        },
      },
    ],
  },
})
