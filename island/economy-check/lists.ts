export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value])
}

/** The names in a text, parted by white space. */
export const words = (text = ''): string[] => text.split(/\s+/).filter(Boolean)
