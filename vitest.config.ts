import { defineConfig } from 'vitest/config'

// Game tables are immutable and slow to load, so test files share them instead of each getting fresh modules.
const common = { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 }

export default defineConfig({
  test: {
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
