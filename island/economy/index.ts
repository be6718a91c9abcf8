export { Shop } from './shop.ts'
export { Bank } from './bank.ts'
