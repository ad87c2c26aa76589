import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const COOKBOOK = 'scenarios/full-thrust/cookbook';
export const RECIPES = readdirSync(COOKBOOK).map((file) => file.replace('.yaml', ''));

/** A recipe's own weapons and defences, to put in another scenario. */
export function recipe(name) {
  const { weapons = {}, defences = {} } = parse(readFileSync(`${COOKBOOK}/${name}.yaml`, 'utf8'));
  return { weapons, defences };
}
