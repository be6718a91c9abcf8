// The image's health check: exits with 0 if /healthz answers 200.
const { WYSPA_WEB_HOST: listening = '', WYSPA_WEB_PORT: port } = process.env
const bare = listening.replace(/^\[(.*)\]$/, '$1')
const host = ['', '0.0.0.0', '::'].includes(bare) ? '127.0.0.1' : bare.includes(':') ? `[${bare}]` : bare

try {
  const response = await fetch(`http://${host}:${port}/healthz`, { signal: AbortSignal.timeout(8000) })
  console.log((await response.text()).trim())
  process.exitCode = response.ok ? 0 : 1
} catch (error) {
  console.log(`No answer on port ${port}: ${(error.cause ?? error).message}`)
  process.exitCode = 1
}
