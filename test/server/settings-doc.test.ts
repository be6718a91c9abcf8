import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { referenceTable } from '../../server/settings/render.ts'

test('the manual lists the settings as they are declared (`npm test -- settings-doc -u` rewrites it)', async () => {
  const path = fileURLToPath(new URL('../../docs/settings.md', import.meta.url))
  let page = readFileSync(path, 'utf8')
  for (const file of ['server.properties', 'config.yml']) {
    const table = new RegExp(`(## ${file}\\n[^|]*)(\\|.*\\n)+`)
    expect(page).toMatch(table)
    page = page.replace(table, (_, before) => `${before}${referenceTable(file)}\n`)
  }
  // Formatted as `npm run format` would, so that neither undoes the other.
  await expect(await format(page, { ...(await resolveConfig(path)), filepath: path })).toMatchFileSnapshot(path)
})
