import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const game = ['data', 'world', 'recipes', 'survival', 'island', 'minigames', 'commands'].map((f) => `${f}/**/*.ts`)
const source = [...game, ...['protocol', 'storage', 'server', 'build', 'bench'].map((f) => `${f}/**/*.ts`)]
const reproducible =
  'Game rules take time from ticks or a Clock and chance from a Random, so that a run can be replayed.'

export default defineConfig(
  { ignores: ['dist', 'generated', 'run', 'bench/.peer'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }] },
  },
  {
    files: source,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: game,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['setTimeout', 'setInterval', 'setImmediate', 'performance'].map((name) => ({
          name,
          message: reproducible,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: reproducible },
        { object: 'Math', property: 'random', message: reproducible },
      ],
    },
  },
)
