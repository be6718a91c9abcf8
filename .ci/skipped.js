// Lists the tests that a vitest JSON report shows as skipped, and fails unless all are answer-key comparisons.
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'

/** Every way in which vitest leaves a test out, other than for want of the answer keys. */
const OTHER_SKIP = /\.(skip|todo|only|runIf)\b|\.skipIf\((?!!hasAnswerKeys\))/

const { testResults, numPassedTests } = JSON.parse(readFileSync(process.argv[2], 'utf8'))
let skipped = 0
for (const { name: file, assertionResults } of testResults) {
  const source = readFileSync(file, 'utf8')
  const allowed = source.includes('.skipIf(!hasAnswerKeys)') && !OTHER_SKIP.test(source)
  for (const { fullName } of assertionResults.filter(({ status }) => status !== 'passed')) {
    console.log(`${allowed ? 'skipped' : 'SKIPPED FOR ANOTHER REASON'}: ${relative('.', file)}: ${fullName}`)
    if (!allowed) process.exitCode = 1
    skipped++
  }
}
console.log(`Without the answer keys, ${numPassedTests} tests passed and ${skipped} were skipped.`)
if (skipped === 0) {
  console.error('No comparison was reported as skipped, so the answer keys were found or are passed over silently.')
  process.exitCode = 1
}
