import { check } from '../violation.ts'

const MAX_COOKIE = 5120
const IDENTIFIER = /^([a-z\d_.-]+:)?[a-z\d_./-]+$/

const checkKey = (key) => check(IDENTIFIER.test(key), 'cookie', `${key} is no identifier`)

const anyState = { cookie_request: (_, { cookie }) => checkKey(cookie) }
const configured = {
  ...anyState,
  store_cookie(s, { key, value }) {
    checkKey(key)
    check(value.length <= MAX_COOKIE, 'cookie', `${value.length} bytes`)
    s.cookies.set(key, value)
  },
  transfer(s, { host, port }) {
    check(host !== '' && port >= 1 && port <= 0xffff, 'transfer', `${host}:${port}`)
    s.transferredTo = { host, port }
  },
}

export const transfers = {
  rules: {
    cookie: 'a cookie whose key is no identifier, or that has more than 5,120 bytes',
    transfer: 'a transfer to no host, or to a port outside 1 to 65,535',
  },
  state: () => ({ cookies: new Map(), transferredTo: undefined }),
  login: { ...anyState, login_plugin_request: (_, { channel }) => checkKey(channel) },
  configuration: configured,
  play: configured,
}
