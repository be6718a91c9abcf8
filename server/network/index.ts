/** This process as one server of a network. Start at node.ts; docs/network.md explains the scheme. */
export { enterNetwork, identityOf, type Membership } from './membership.ts'
export { Node } from './node.ts'
export { LISTS_KEY, SharedLists } from './shared-lists.ts'
