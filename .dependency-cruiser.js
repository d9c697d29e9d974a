const GAMES = 'typing|crush|duel|study';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** The import rules of docs/architecture.md. */
module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    rule('no-orphans', { orphan: true, pathNot: '\\.d\\.ts$|/programs/' }, {}),
    rule(
      'engine-is-pure',
      { path: '^engine/' },
      { pathNot: '^engine/|^node_modules/(bitecs|pure-rand)/' },
    ),
    rule('only-engine-uses-bitecs', { pathNot: '^engine/' }, { path: '^node_modules/bitecs/' }),
    rule(
      'formats-use-only-engine-and-parsers',
      { path: '^formats/' },
      {
        pathNot:
          '^(formats|engine)/|^node_modules/(papaparse|read-excel-file|write-excel-file|valibot|@exodus/bytes|fflate|entities|ssf)/',
      },
    ),
    rule('web-is-apart-from-api', { path: '^web/' }, { path: '^api/|^ormconfig' }),
    rule('api-is-apart-from-web', { path: '^(api|cli)/' }, { path: '^web/' }),
    rule('nothing-imports-cli', { pathNot: '^cli/' }, { path: '^cli/' }),
    rule(
      'platform-knows-no-feature',
      { path: '^api/platform/' },
      { path: '^api/(?!platform/)|^ormconfig' },
    ),
    rule(
      'shared-folders-know-no-game',
      {
        path: '^(engine|web|formats)/',
        pathNot: `^\\w+/(${GAMES})/|^web/(app/(main|progress)|vite)`,
      },
      { path: `^(engine|web|formats)/(${GAMES})/` },
    ),
    rule(
      'games-are-apart',
      { path: `^(?:engine|web)/(${GAMES})/` },
      { path: `^(engine|web)/(${GAMES})/`, pathNot: '^(engine|web)/$1/' },
    ),
    ...['engine', 'web'].map((side) =>
      rule(
        'outsiders-use-the-index',
        { pathNot: `^${side}/(${GAMES})/` },
        { path: `^${side}/(${GAMES})/`, pathNot: '/index\\.ts$' },
      ),
    ),
    rule(
      'the-server-needs-no-dev-package',
      { path: '^(api|cli|engine|formats)/|^ormconfig' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(spec|e2e-spec|samples)\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      mainFields: ['main', 'types'],
    },
  },
};
