/**
 * The built-in ships, in the form that users write. The first 14 have the errata's prices and corrections. Other
 * figures are from FASA's Legionnaire, Distant Fire and fighter briefings, or else invented and listed as such.
 */
import type { Design, Faces, Line } from '../input/schema.js';
import type { Published } from './weapons.js';

type Row = [string, Published<Design>];
type Key = keyof Design;
type Figures = Omit<Design, 'shields' | 'armour'> & { shields: number[] | Faces; armour: number[] | Faces };

const pair = (type: string, mount: Line['mount'] = 'wings'): Line => ({ type, mount, count: 2 });
const one = (type: string): Line => ({ type, mount: 'bow', count: 1 });
const faces = (given: number[] | Faces): Faces =>
  Array.isArray(given) ? { bow: given[0], side: given[1], stern: given[2] } : given;

/** Every hardpoint holds an SSS in the bow. Where guns are known, their mounts still are not. */
function ship(id: string, figures: Figures, sourced: Key[]): Row {
  const missiles: Line[] = [{ type: 'sss', mount: 'bow', count: figures.hardpoints! }];
  const entry = { crew: 1, missiles, ...figures, shields: faces(figures.shields), armour: faces(figures.armour) };
  const doubtful: Key[] = ['mass', 'thrust', 'crew', 'shields', 'armour', 'guns', 'hardpoints', 'missiles'];
  return [id, { entry, invented: doubtful.filter((key) => !sourced.includes(key)) }];
}

const battery = (mount: Line['mount']): Line[] =>
  ['laser-7.5/6', 'laser-5/6', 'mdc-12'].map((type) => pair(type, mount));
const CORVETTE = {
  kind: 'patrol-craft' as const,
  mass: 500,
  thrust: 4,
  crew: 7,
  shields: 70,
  guns: [...battery('bow'), ...battery('turret'), pair('laser-7.5/5', 'stern')],
};
const CINGULUM_ARMOUR = {
  bow: 200,
  stern: 200,
  'left-front': 160,
  'left-rear': 170,
  'right-front': 160,
  'right-rear': 170,
};

// prettier-ignore
export const ERRATA_SHIPS = new Map<string, Published<Design>>([
  ship('lancea', { cost: 1_890_100, mass: 70, thrust: 10, 'high-thrust': 11, hardpoints: 3, shields: [50, 30, 40],
    armour: [50, 30, 50], guns: [pair('laser-5/1')] }, ['thrust', 'hardpoints']),
  ship('verutum', { cost: 2_013_600, mass: 100, thrust: 7, hardpoints: 2, shields: [50, 40, 50],
    armour: [60, 50, 60], guns: [pair('laser-5/4'), one('mdc-8')] }, []),
  ship('spiculum', { cost: 2_773_400, mass: 130, thrust: 8, 'high-thrust': 10, hardpoints: 3, shields: [60, 40, 50],
    armour: [90, 70, 90], guns: [pair('laser-7.5/4')] }, ['thrust', 'hardpoints', 'missiles']),
  ship('pilum', { cost: 3_196_100, mass: 140, thrust: 7, hardpoints: 2, shields: [50, 40, 40],
    armour: [80, 60, 80], guns: [pair('laser-5/4'), one('epc-14'), one('npc-16')] }, ['thrust']),
  ship('martiobarbulus', { cost: 3_364_000, mass: 191, thrust: 6, hardpoints: 3, shields: [60, 50, 60],
    armour: [60, 50, 50], guns: [pair('mdc-8'), pair('epc-18')] }, ['mass', 'thrust', 'crew']),
  ship('gladius', { cost: 4_109_700, mass: 210, thrust: 6, crew: 2, hardpoints: 7, shields: [60, 40, 60],
    armour: [100, 60, 100], guns: [pair('mdc-10'), one('epc-18')] }, ['thrust', 'crew', 'hardpoints']),
  ship('cingulum', { ...CORVETTE, cost: 16_448_300, hardpoints: 1, armour: CINGULUM_ARMOUR }, ['thrust']),
  ship('cheetah', { cost: 2_440_000, mass: 70, thrust: 10, hardpoints: 1, shields: [50, 40, 50],
    armour: [50, 30, 50], guns: [pair('laser-5/1'), pair('epc-9')] }, ['thrust', 'hardpoints']),
  ship('guardian', { cost: 1_703_300, mass: 105, thrust: 4, hardpoints: 1, shields: [50, 40, 50],
    armour: [80, 60, 70], guns: [pair('epc-14'), pair('laser-5/2')] }, ['crew', 'hardpoints']),
  ship('space-gull', { cost: 2_500_400, mass: 130, thrust: 6, hardpoints: 1, shields: [50, 30, 50],
    armour: [80, 60, 80], guns: [pair('mdc-8'), pair('epc-14')] }, ['hardpoints']),
  ship('penetrator', { cost: 3_018_950, mass: 140, thrust: 7, 'high-thrust': 9, hardpoints: 1, shields: [60, 50, 50],
    armour: [90, 30, 80], guns: [pair('npc-16'), pair('epc-14')] }, ['thrust', 'hardpoints']),
  ship('avenger', { cost: 3_614_400, mass: 175, thrust: 6, hardpoints: 1, shields: [50, 40, 40],
    armour: [100, 60, 100], guns: [pair('mdc-8'), pair('epc-18'), pair('laser-5/4')] }, ['shields', 'armour']),
  ship('fluttering-petal', { cost: 4_705_000, mass: 250, thrust: 5, crew: 2, hardpoints: 2, shields: [70, 60, 70],
    armour: 100, guns: [pair('mdc-8'), pair('laser-7.5/5'), pair('laser-5/5'), pair('laser-5/4')] },
    ['thrust', 'crew', 'hardpoints', 'armour']),
  ship('pegasus', { ...CORVETTE, cost: 16_580_200, hardpoints: 2, armour: 200 }, []),
]);

const BRIEFED: Key[] = ['mass', 'thrust', 'armour', 'hardpoints'];

/** With better-documented fighters from the briefings, on which prices are measured. */
// prettier-ignore
export const SHIPS = new Map<string, Published<Design>>([
  ...ERRATA_SHIPS,
  ship('funda', { cost: 2_106_200, mass: 74, engines: [750, 750], thrust: 10, hardpoints: 2, shields: [50, 40, 50],
    armour: [50, 30, 50], guns: [one('laser-1.5/5'), one('epc-14')] }, BRIEFED),
  ship('peacekeeper', { cost: 3_056_800, mass: 140, engines: [1000, 1000], thrust: 7, hardpoints: 2, shields: 60,
    armour: [100, 80, 100], guns: [pair('laser-7.5/3'), pair('laser-5/4')] }, [...BRIEFED, 'shields']),
  ship('slingshot', { cost: 3_382_300, mass: 156, engines: [1200, 1200], thrust: 7, hardpoints: 8, shields: [70, 60, 70],
    armour: [100, 60, 100], guns: [pair('laser-7.5/6')] }, BRIEFED),
  ship('ictus', { cost: 3_586_900, mass: 181, engines: [1100, 1100], thrust: 5, hardpoints: 1, shields: [70, 60, 60],
    armour: 100, guns: [pair('laser-7.5/6'), pair('laser-7.5/5')] }, ['mass', 'armour', 'hardpoints', 'shields']),
]);
