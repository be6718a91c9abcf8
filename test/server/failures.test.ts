import { expect, test } from 'vitest'
import { explainFailure } from '../../server/cli/failures.ts'
import { SettingsError } from '../../server/settings/index.ts'
import { StorageError } from '../../storage/index.ts'

const systemError = (fields) => Object.assign(new Error('reason'), fields)
const listening = (code) => systemError({ syscall: 'listen', code, address: '192.0.2.1', port: 80 })

test.each([
  [listening('EADDRINUSE'), 'Port 80 is already in use'],
  [listening('EACCES'), 'may not listen on port 80'],
  [listening('EADDRNOTAVAIL'), '192.0.2.1: this machine has no such address'],
  [systemError({ syscall: 'getaddrinfo', hostname: 'nowhere.invalid' }), 'nowhere.invalid: no such host'],
  [systemError({ syscall: 'mkdir', path: 'frames' }), 'Cannot use frames: reason'],
  [new SettingsError('A bad value.'), 'A bad value.'],
  [new Error('Wrapped', { cause: new StorageError('The disk is full.') }), 'The disk is full.'],
])("a failure of the operator's own gets one line (%#)", (error, line) => {
  expect(explainFailure(error)).toEqual([expect.stringContaining(line)])
})

test('a bug is not explained away', () => {
  expect(explainFailure(new TypeError('x is not a function'))).toBeUndefined()
})
