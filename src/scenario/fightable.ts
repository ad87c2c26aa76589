/** Finds engagements that are within every stated limit, and yet do not fit in the engine's memory. */
import { NoRoom } from '../core/no-room.js';
import type { Problem } from '../core/problems.js';
import { quote } from '../core/validate.js';
import { loadEngine } from '../games/registry.js';
import type { Scenario } from './scenario.js';

/** Only compiling a plan can tell, and that is slow, so it is spared for plans that are far too small to matter. */
const SURELY_FITS = { parts: 5000, planLength: 150_000 };

/** The first such engagement's problem, if there is one. */
export async function unfightable({ game, engagements, armoury }: Scenario): Promise<Problem | undefined> {
  for (const [index, { name, sides }] of engagements.entries()) {
    const { plan } = armoury.setups.get(name)!;
    const ships = sides.flatMap((side) => armoury.fleets.get(side)!.ships);
    const parts = ships.reduce(
      (sum, { design, count }) => sum + count * (armoury.designs.get(design)?.parts.length ?? 0),
      0,
    );
    if (parts < SURELY_FITS.parts && JSON.stringify(plan).length < SURELY_FITS.planLength) continue;
    const engine = await loadEngine(game.id);
    try {
      engine.drill(plan);
    } catch (error) {
      if (!NoRoom.is(error)) throw error;
      const cause = `The engagement ${quote(name)} cannot be fought. ${error.message}.`;
      const suggestion = 'Field fewer ships or designs, or fit fewer weapons, missiles and fighters to each.';
      return { path: ['engagements', index, 'sides'], cause, suggestion };
    }
  }
  return undefined;
}
