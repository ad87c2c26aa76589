/**
 * The ships of Fleet Books 1 and 2 (Jon Tuffley, Ground Zero Games), with the official errata. Game statistics only,
 * as transcribed by Aaron Dalton for the presets of his ftShipBuilder (MIT licence).
 */
import { matches } from '../../../core/spelling.js';
import type { Design } from '../input/schema.js';
import { ESU } from './esu.js';
import { FSE } from './fse.js';
import { KRAVAK } from './kravak.js';
import { MERCHANTS } from './merchants.js';
import { NAC } from './nac.js';
import { warship, type Ship } from './notation.js';
import { NSL } from './nsl.js';
import { PHALONS } from './phalons.js';

/** Not from the books: a stand-in for the craft that New Rules gives no figures for. */
const OTHER = {
  'marine-landing-craft': warship(
    'landing craft',
    { mass: 10, hull: 3, armour: 0, thrust: 4, screens: 0, firecons: 0, ftl: false },
    { type: 'marine-landing-craft' },
  ),
};

export const NAVIES = {
  nac: { title: 'New Anglian Confederation', ships: NAC },
  nsl: { title: 'Neu Swabian League', ships: NSL },
  fse: { title: 'Federal Stats Europa', ships: FSE },
  esu: { title: 'Eurasian Solar Union', ships: ESU },
  kravak: { title: "Kra'Vak", ships: KRAVAK },
  phalon: { title: 'Phalon Conglomerate', ships: PHALONS },
  merchant: { title: 'Merchant and support vessels', ships: MERCHANTS },
  other: { title: 'Not from the Fleet Books', ships: OTHER },
};

export type Navy = keyof typeof NAVIES;

export const PUBLISHED_SHIPS: ReadonlyMap<string, Ship & { navy: Navy }> = new Map(
  (Object.keys(NAVIES) as Navy[]).flatMap((navy) =>
    Object.entries<Ship>(NAVIES[navy].ships).map(([name, ship]) => [name, { ...ship, navy }]),
  ),
);

export const PUBLISHED: ReadonlyMap<string, Design> = new Map(
  [...PUBLISHED_SHIPS].map(([name, { design }]) => [name, design]),
);

/** Stored scenarios may use these beside a design of their own that differs only in spelling, as "Furious" does. */
const ALWAYS_KNOWN = new Set(
  `marine-landing-craft harrison ticonderoga furious valley-forge ehrenhold markgraf maria-von-burgund der-theuerdank
  ibiza suffren ypres foch nanuchka-ii gorshkov manchuria komarov`.split(/\s+/),
);

/** A scenario's own "Victoria" hides the published `victoria`. */
export function isHidden(published: string, own: Iterable<string>): boolean {
  return !ALWAYS_KNOWN.has(published) && matches(published, own).length > 0;
}

/** The designs that a scenario can name. */
export function withPublished(own: ReadonlyMap<string, Design>): Map<string, Design> {
  const shown = [...PUBLISHED].filter(([name]) => !isHidden(name, own.keys()));
  return new Map([...shown, ...own]);
}
