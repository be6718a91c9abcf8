/** A set-up file. Vitest's stack traces lack the source maps of what Node loads, and would put all of it on line 1. */
import { findSourceMap } from 'node:module'
import { fileURLToPath } from 'node:url'

const COMPILED_PLACE = /(file:\/\/\S+\.ts):(\d+):(\d+)/g

function sourcePlace(place, url, line, column) {
  const entry = findSourceMap(url)?.findEntry(line - 1, column - 1)
  return entry?.originalSource ? `${fileURLToPath(url)}:${entry.originalLine + 1}:${entry.originalColumn + 1}` : place
}

const prepare = Error.prepareStackTrace
// This file may run again for each test file.
if (prepare && prepare.name !== 'withSourcePlaces')
  Error.prepareStackTrace = function withSourcePlaces(error, frames) {
    return prepare(error, frames).replace(COMPILED_PLACE, sourcePlace)
  }
