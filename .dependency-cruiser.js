// Which file may import which. Imports of types count, unless a rule says otherwise.
const FULL_THRUST = 'src/games/full-thrust';

/** Folders, or single files, of `root`. */
const within = (root, names) => `^${root}/(${names.join('|')})(/|\\.ts$)`;

/** `layers` are given lowest first. The names in one layer may import each other. */
function oneWay(name, root, layers) {
  return layers.slice(0, -1).map((layer, index) => ({
    name,
    comment: `Imports run one way: ${layers.map((names) => names.join(', ')).join(' <- ')}.`,
    from: { path: within(root, layer) },
    to: { path: within(root, layers.slice(index + 1).flat()) },
  }));
}

/** A new folder must be given a layer, or no order would hold it. */
function allPlaced(root, names) {
  return {
    name: 'has-a-layer',
    comment: 'Give this folder or file a layer in .dependency-cruiser.js.',
    from: {},
    to: { path: `^${root}/`, pathNot: within(root, names) },
  };
}

const PORTABLE = ['core', 'stats', 'games', 'scenario', 'run', 'analysis', 'report'];
const LAYERS = [...PORTABLE.map((name) => [name]), ['node', 'web'], ['cli', 'index']];

// Above its catalogue Full Thrust forks: one half fights a plan, and the other makes plans from a scenario.
const SHARED = [['plan', 'weapons'], ['resolver'], ['pilots'], ['compile'], ['services'], ['catalogue']];
const FIGHTING = [['play'], ['engine']];
const PLANNING = [
  ['input'],
  ['data'],
  ['design'],
  ['exact', 'pricing'],
  ['market', 'table'],
  ['armoury'],
  ['import'],
  ['game'],
];

const SHEET = '\\.sheet\\.ts$';
const POLICY = '\\.policy\\.ts$';
const FAMILY = `^${FULL_THRUST}/catalogue/[^/]+/`;
const FAMILY_INDEX = `${FAMILY}index\\.ts$`;

const rules = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  {
    name: 'resolves',
    comment: 'An import that cannot be followed would escape every other rule.',
    from: {},
    to: { couldNotResolve: true },
  },
  ...oneWay('layers', 'src', LAYERS),
  allPlaced('src', LAYERS.flat()),
  {
    name: 'node-at-the-edge',
    comment: 'These layers also run in a browser. What needs Node goes in src/node, and is handed in.',
    from: { path: within('src', [...PORTABLE, 'web']) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'web-without-node',
    from: { path: '^src/web/' },
    to: { path: '^src/node/' },
  },
  {
    name: 'page-leaves-the-work-to-threads',
    comment: 'The page must never freeze. Add a call to src/web/worker/analyst.ts.',
    from: { path: '^src/web/page/' },
    to: {
      path: ['^src/(web/worker|analysis|run)/'],
      pathNot: 'playtest/editor\\.ts$',
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: 'games-through-the-registry',
    from: { pathNot: '^src/(games|web/page/forms)/' },
    to: { path: '^src/games/', pathNot: '^src/games/registry\\.ts$' },
  },
  {
    name: 'forms-know-only-arcs',
    comment: "The workbench's forms are for Full Thrust. All else that they know of it comes from its schema.",
    from: { path: '^src/web/page/forms/' },
    to: { path: '^src/games/', pathNot: `^${FULL_THRUST}/weapons/arcs\\.ts$` },
  },
  {
    name: 'games-stand-alone',
    comment: 'A game imports only core, stats and games/kit.',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/($1|kit)/' },
  },
  ...oneWay('full-thrust-layers', FULL_THRUST, [...SHARED, [...FIGHTING, ...PLANNING].flat()]),
  ...oneWay('full-thrust-layers', FULL_THRUST, FIGHTING),
  ...oneWay('full-thrust-layers', FULL_THRUST, PLANNING),
  allPlaced(FULL_THRUST, [...SHARED, ...FIGHTING, ...PLANNING].flat()),
  ...[
    [FIGHTING, PLANNING],
    [PLANNING, FIGHTING],
  ].map(([from, to]) => ({
    name: 'full-thrust-halves',
    comment: 'The half that fights and the half that makes plans load apart, and meet only in the plan.',
    from: { path: within(FULL_THRUST, from.flat()) },
    to: { path: within(FULL_THRUST, to.flat()) },
  })),
  {
    name: 'mechanics-choose-nothing',
    comment: "Mechanics must serve any pilot. Move the choice to the rule's policy.",
    from: { path: [FAMILY, `^${FULL_THRUST}/services/`], pathNot: [SHEET, POLICY, FAMILY_INDEX] },
    to: { path: [`^${FULL_THRUST}/pilots/`, POLICY] },
  },
  {
    name: 'no-value-from-a-sheet',
    comment: 'The build leaves sheets out of the engine, where the value would be undefined.',
    from: { pathNot: [SHEET, FAMILY_INDEX, within(FULL_THRUST, PLANNING.flat())] },
    to: { path: SHEET, dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'families-through-the-catalogue',
    comment: "A family's index only registers its rules. Import the file that has what you need.",
    from: { pathNot: `^${FULL_THRUST}/catalogue/index\\.ts$` },
    to: { path: FAMILY_INDEX },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
};
