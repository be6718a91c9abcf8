/**
 * Joins what a server loads into a few files, since Node takes over a second to find, read and link 1,500 modules. The
 * entry points replace their compiled forms in dist/, and what they share or load on demand goes to dist/chunks/.
 */
import { build, type Plugin } from 'esbuild'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packagePath } from '../data/game-data.ts'

const ENTRY_POINTS = ['server/main.ts', 'server/api/index.ts', 'storage/worker.ts']
/** A native addon, and what only an optional feature loads. */
const UNBUNDLED = ['better-sqlite3', 'pg', 'prom-client', 'yauzl', 'fast-png']
/** For the CommonJS libraries, which ask for Node's own modules by `require`. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`
/** A server that was starting during the build may still ask for the chunks of the one before. */
const STALE_CHUNK_MS = 5 * 60_000

/** zod brings its messages in sixty languages, and only the English ones are ever chosen. */
const zodInEnglish: Plugin = {
  name: 'zod-in-english',
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: `export { default as en } from './en.js'`,
    }))
  },
}

export async function bundle(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ENTRY_POINTS,
    outbase: '.',
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: UNBUNDLED,
    // Its main file is UMD, whose parts cannot be followed.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    banner: { js: REQUIRE },
    plugins: [zodInEnglish],
    // V8 keeps the text in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    write: false,
  })
  // Chunks first, so that no entry point names one that is not there yet.
  const isChunk = ({ path }: { path: string }) => Number(dirname(path) === packagePath('dist/chunks'))
  for (const { path, text } of outputFiles.sort((a, b) => isChunk(b) - isChunk(a))) replaceFile(path, text)
  removeStaleChunks()
  replaceFile(packagePath('dist/chunks/LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)))
}

function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  renameSync(draft, path)
}

function removeStaleChunks(): void {
  for (const name of readdirSync(packagePath('dist/chunks'))) {
    const path = packagePath('dist/chunks', name)
    if (statSync(path).mtimeMs < Date.now() - STALE_CHUNK_MS) rmSync(path)
  }
}

/** The notices of the libraries that the bundle holds copies of. */
function licencesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
  const notices = [...folders].sort().map((relative) => {
    const folder = packagePath(relative)
    const read = (name: string) => readFileSync(join(folder, name), 'utf8')
    const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
    return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n')
  })
  return notices.join(`\n${'-'.repeat(80)}\n`)
}
