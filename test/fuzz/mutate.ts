/** Ways to spoil a valid sample: as bytes, as text, and as a tree of values. Each takes the target's `Random`. */

export const pick = (random, list) => list[random.int(0, list.length - 1)]
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))
export const noise = (random, most) => Buffer.from(times(random.int(0, most), () => random.int(0, 255)))

const EDGE_BYTES = [
  ...['00', '01', '7f', '80', 'ff', '0000', 'ffff', '7fff', '7fffffff', '80000000', 'ffffffff', '00ffffff'],
  // VarInts: the largest, -1, one that is too long, and a padded zero. Then NaN and infinity, as floats and doubles.
  ...[
    'ffffffff07',
    'ffffffff0f',
    '808080808001',
    '8000',
    '7fc00000',
    '7f800000',
    '7ff8000000000000',
    '7ff0000000000000',
  ],
  // Broken UTF-8, and the heads of NBT lists and compounds.
  ...['c080', 'eda080', 'f4908080', '090900000001', '0a0000', '09000fffffff'],
].map((hex) => Buffer.from(hex, 'hex'))

export const EDGE_NUMBERS = [
  0,
  1,
  -1,
  2,
  0.5,
  -0.5,
  64,
  99,
  100,
  255,
  256,
  32_768,
  65_536,
  1e9,
  2 ** 31 - 1,
  -(2 ** 31),
]
EDGE_NUMBERS.push(2 ** 31, 2 ** 53, 1e-300, 1e300, -1e300)

export const EDGE_WORDS = [
  ...[
    '',
    ' ',
    '__proto__',
    'constructor',
    'toString',
    'minecraft:',
    'minecraft:air',
    'air',
    '#',
    '#minecraft:logs',
    ':',
  ],
  ...['a:b:c', '../x', 'NaN', 'Infinity', '1e999', '-0', '9'.repeat(30), 'null', 'true', 'ł😀', '\ud800', '\0', '§k'],
  ...['{$x}', '%s', '$&', 'x'.repeat(300)],
]
const PUNCTUATION = [
  ...' []{}():,=!#"\'\\~^@.-/;&*|>?%09\t\n\r\ufeff\u00a0',
  ': ',
  '- ',
  '\\u12',
  '&a ',
  '*a',
  '---\n',
  '@e[',
]

/** One to four edits of a buffer or a string. */
function edited(random, sample, piece, join) {
  let value = sample
  for (let edits = random.oneIn(2) ? 1 : random.int(2, 4); edits > 0; edits--) {
    const from = random.int(0, value.length)
    const to = Math.min(value.length, from + random.int(1, random.oneIn(4) ? 64 : 4))
    const [head, part, tail, added] = [value.slice(0, from), value.slice(from, to), value.slice(to), piece()]
    const overwrite = () => [head, added, value.slice(from + added.length)]
    const repeated = (what) => times(random.oneIn(20) ? 1000 : 2, () => what)
    const ways = [
      ...[overwrite, overwrite, overwrite],
      () => [head, added, part, tail],
      () => [head, tail],
      () => [head, ...repeated(part), tail],
      () => [head, ...repeated(added), part, tail],
      () => (random.oneIn(2) ? [head] : [head, added, tail]),
    ]
    value = join(pick(random, ways)())
  }
  return value
}

/** One time in twenty it is noise alone, and one in ten the sample as it is. */
export function mutateBytes(random, sample) {
  if (random.oneIn(20)) return noise(random, 200)
  const piece = () =>
    random.oneIn(2) ? pick(random, EDGE_BYTES) : Buffer.of(random.int(0, random.oneIn(2) ? 15 : 255))
  return random.oneIn(10) ? sample : edited(random, sample, piece, Buffer.concat)
}

export function mutateText(random, sample) {
  if (random.oneIn(20)) return noise(random, 200).toString('latin1')
  const piece = () => String(pick(random, pick(random, [PUNCTUATION, PUNCTUATION, EDGE_WORDS, EDGE_NUMBERS])))
  return random.oneIn(10) ? sample : edited(random, sample, piece, (parts) => parts.join(''))
}

const isTree = (value) => typeof value === 'object' && value !== null

/** A copy with one part changed, dropped, renamed, or replaced by a part of one of `donors`. */
export function mutateTree(random, sample, donors = [sample]) {
  const partOf = (value) => {
    const parts = isTree(value) ? Object.values(value) : []
    return parts.length === 0 || random.oneIn(3) ? value : partOf(pick(random, parts))
  }
  function replacement(value) {
    if (typeof value === 'number' && !random.oneIn(4)) return pick(random, EDGE_NUMBERS)
    if (typeof value === 'string' && random.oneIn(3)) return mutateText(random, value)
    const ways = [
      () => partOf(pick(random, donors)),
      () => partOf(pick(random, donors)),
      () => pick(random, EDGE_WORDS),
      () => pick(random, EDGE_NUMBERS),
      () => pick(random, [null, true, false, [], {}, [[]], [null], [{}]]),
      () => times(pick(random, [1, 2, 100]), () => value),
      () => times(pick(random, [1, 40, 200]), () => 0).reduce((inner) => [inner], value),
    ]
    return pick(random, ways)()
  }
  function visit(value, depth) {
    const entries = isTree(value) ? Object.entries(value) : []
    if (entries.length === 0 || random.oneIn(depth === 0 ? 50 : 6)) return replacement(value)
    const index = random.int(0, entries.length - 1)
    const [key, part] = entries[index]
    if (random.oneIn(12)) entries.splice(index, 1)
    else if (random.oneIn(20)) entries.push([pick(random, EDGE_WORDS), part])
    else entries[index] = [key, visit(part, depth + 1)]
    return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries)
  }
  return visit(sample, 0)
}

/** The text of a JSON file, mostly well formed. */
export const mutateJson = (random, sample, donors) =>
  random.oneIn(5)
    ? mutateText(random, JSON.stringify(sample))
    : JSON.stringify(mutateTree(random, sample, donors) ?? null)

/** The bytes of a text file, now and then in another encoding or spoilt. */
export function saved(random, text) {
  if (random.oneIn(20)) return Buffer.from(`\ufeff${text}`, pick(random, ['utf8', 'utf16le']))
  return random.oneIn(20) ? mutateBytes(random, Buffer.from(text)) : Buffer.from(text)
}

/** The pieces in which a socket might deliver those bytes. */
export function pieces(random, bytes) {
  const cuts = times(random.int(0, 4), () => random.int(0, bytes.length)).sort((a, b) => a - b)
  return [0, ...cuts].map((from, i) => bytes.subarray(from, cuts[i])).filter(({ length }) => length > 0)
}

/** What `read` gives, or undefined if it throws exactly that class. Any other error is a finding. */
export function unlessRefused(Refusal, read) {
  try {
    return { value: read() }
  } catch (error) {
    if (error.constructor !== Refusal) throw error
    return undefined
  }
}
