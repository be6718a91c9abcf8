import { game, isIdentifier, shortId } from '../facts/game.ts'
import { checkText } from '../text.ts'
import { check, fail } from '../violation.ts'
import { checkClickable } from './commands.ts'

export const references = {
  rules: {
    identifier: 'an identifier with upper case or other forbidden characters',
    'unknown-id': 'an id or name that its registry or enum does not have',
    'item-stack': 'a stack of air, of fewer than 0 items or of more than fit in a slot',
    text: 'a text component that the game rejects or partly ignores',
    'text-translation': 'a translation key that the game would show raw',
  },
}

export function entryName(s, registry, id) {
  return s.registry(registry)?.[id] ?? fail('unknown-id', `there is no ${registry} ${id}`)
}

const CHECKS = {
  identifier: (s, value) => check(isIdentifier(value), 'identifier', `"${value}" is not an identifier`),
  id: (s, value, registry) => entryName(s, registry, value),
  name: (s, value, registry) =>
    check(s.registry(registry).includes(shortId(value)), 'unknown-id', `there is no ${registry} ${value}`),
  tag: (s, value, registry) =>
    check(!registry || s.tags.get(registry)?.has(shortId(value)), 'tag-missing', `no ${registry} tag ${value}`),
  text: (s, value) => checkText(value).forEach((command) => checkClickable(s, command)),
  stack(s, { itemId, itemCount, components }) {
    if (itemCount === 0) return
    const { name, stackSize } = game().items[itemId]
    const limit = components.find(({ type }) => type === 'max_stack_size')?.data ?? stackSize
    check(name !== 'air' && itemCount > 0 && itemCount <= Math.min(limit, 99), 'item-stack', `${itemCount} of ${name}`)
  },
}

/** Checks the fields that wire/layouts.ts marks, wherever in a packet they are. */
export function checkReferences(s, found) {
  for (const { kind, value, registry } of found) CHECKS[kind](s, value, registry)
}
