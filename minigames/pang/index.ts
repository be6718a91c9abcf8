/** The arcade game: `core` is its rules, `screens` and `paint` its menus and picture, and `cabinet` its place in the server. */
export { Pang } from './cabinet/pang.ts'
