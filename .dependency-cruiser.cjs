/** Which folders each folder may import, through their index.ts or ports.ts. */
const layers = {
  data: [],
  world: ['data'],
  recipes: ['data', 'world'],
  survival: ['data', 'world', 'recipes'],
  island: ['data', 'world', 'recipes', 'survival'],
  minigames: ['data', 'world', 'survival'],
  commands: ['data', 'world', 'recipes', 'survival', 'island', 'minigames'],
  protocol: ['data', 'world', 'survival'],
  storage: ['world', 'survival', 'island', 'minigames'],
  server: ['data', 'world', 'recipes', 'survival', 'island', 'minigames', 'commands', 'protocol', 'storage'],
}
const anyOf = (names) => `^(${names.join('|')})/`
const folders = anyOf(Object.keys(layers))
const rule = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('resolvable', {}, { couldNotResolve: true }),
    rule('no-dev-dependencies', { path: folders }, { dependencyTypes: ['npm-dev'], pathNot: '@types/' }),
    rule('no-tests-in-product', { path: folders }, { path: '^(test|bench)/' }),
    rule('no-deep-imports', { path: folders }, { path: folders, pathNot: ['^$1/', '^[a-z]+/(index|ports)\\.ts$'] }),
    ...Object.entries(layers).map(([folder, allowed]) =>
      rule(`${folder}-direction`, { path: `^${folder}/` }, { path: folders, pathNot: anyOf([folder, ...allowed]) }),
    ),
    rule(
      'adapters-see-only-ports',
      { path: '^(protocol|storage)/' },
      { path: '^(world|survival|island|minigames)/', pathNot: '/ports\\.ts$' },
    ),
    rule('sql-in-storage', { pathNot: '^storage/' }, { path: 'node_modules/(@types/)?(better-sqlite3|kysely|pg)/' }),
    rule(
      'network-in-protocol',
      { pathNot: '^(protocol|server/web|server/rcon)/' },
      { path: ['node_modules/(minecraft-protocol|protodef)/', '^(node:)?(net|http|https|dgram|tls)$'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
}
