/** From plain data to a game's armoury: the schemas first, then the names, then the game's own checks. */
import { readClaims, type Claim } from './claims/read.js';
import type { Armoury, Game } from '../core/game.js';
import type { Path, Problem } from '../core/problems.js';
import { forbidRepeats, MOST_PROBLEMS, quote, validate, type SchemaProblem } from '../core/validate.js';
import { openWithBudgets } from './budgets.js';
import { guessFleet, withBuiltInFleets } from './built-in-fleets.js';
import { envelopeFor, type Envelope } from './envelope.js';
import { patched, type Patch } from './patch.js';
import { Salvage, TooManyProblems } from './salvage.js';

/** The whole scenario is checked again under each. */
const MOST_VARIANTS = 250;
const MOST_BROKEN_VARIANTS = 20;

interface Opened {
  /** Holds every problem. The rest may be incomplete when it has `failed`. */
  salvage: Salvage;
  envelope?: Envelope;
  armoury?: Armoury;
}

/** The rest may be incomplete when there are problems. */
export function openAll(
  game: Game,
  data: Record<string, unknown>,
  skill?: string,
): Omit<Opened, 'salvage'> & { claims: Claim[]; problems: SchemaProblem[] } {
  const joined = withBuiltInFleets(game, data);
  const opened = openData(game, joined.data, skill);
  return { ...opened, claims: openClaims(game, opened), problems: [...opened.salvage.problems, ...joined.warnings] };
}

function openData(game: Game, data: Record<string, unknown>, skill?: string): Opened {
  const schema = envelopeFor(game);
  const salvage = new Salvage(data);
  try {
    let problems: SchemaProblem[];
    do {
      problems = [];
      const envelope = validate(schema, salvage.remainder, [], (problem) => problems.push(problem));
      if (envelope) checkEngagements(game, envelope, problems);
      if (envelope && problems.length === 0)
        return { salvage, envelope, armoury: openWithBudgets(game, envelope, skill, salvage.complain) };
    } while (salvage.setAside(problems));
  } catch (error) {
    if (!(error instanceof TooManyProblems)) throw error;
  }
  return { salvage };
}

/** Complains through the salvage. A scenario with other mistakes still has its claims checked, as far as they can be. */
function openClaims(game: Game, { salvage, envelope, armoury }: Opened): Claim[] {
  if (!envelope || !armoury) return [];
  const { complain, failed } = salvage;
  const variants = new Map<string, Opened>();
  const armouryUnder = (rules: Patch, path: Path): Armoury | undefined => {
    if (Object.keys(rules).length === 0) return armoury;
    const key = JSON.stringify(rules);
    if (!variants.has(key)) {
      if ([...variants.values()].filter(({ salvage }) => salvage.failed).length >= MOST_BROKEN_VARIANTS)
        return undefined;
      if (variants.size >= MOST_VARIANTS) {
        const cause = `The claims use more than ${MOST_VARIANTS} different sets of rules.`;
        complain({ path, cause, suggestion: 'Move some claims to another scenario.' });
        return undefined;
      }
    }
    const variant = variants.get(key) ?? openData(game, patched(salvage.remainder, { rules }));
    variants.set(key, variant);
    for (const problem of variant.salvage.problems.filter(({ warning }) => !warning)) {
      const [section, entry] = problem.path;
      if (section === 'rules' && Object.hasOwn(rules, entry))
        complain({ ...problem, path: [...path, ...problem.path.slice(1)] });
      else if (!failed)
        complain({
          ...problem,
          path,
          cause: `Under these rules, in ${problem.path.slice(0, 2).join(' ')}: ${problem.cause}`,
        });
    }
    return variant.salvage.failed ? undefined : variant.armoury;
  };
  const ruleIds = (): string[] => [...game.catalogue(), ...(armoury.ownRules?.() ?? [])].map(({ id }) => id);
  try {
    return readClaims(envelope.claims, { engagements: envelope.engagements, ruleIds, armouryUnder, complain });
  } catch (error) {
    // An armoury that was complained of need not work. The complaints are what the user needs.
    if (failed || error instanceof TooManyProblems) return [];
    throw error;
  }
}

function checkEngagements(game: Game, { engagements, fleets }: Envelope, problems: Problem[]): void {
  const names = engagements.map(({ name }) => name);
  forbidRepeats(
    'an engagement',
    names,
    (index) => ['engagements', index, 'name'],
    (problem) => problems.push(problem),
  );
  engagements.forEach(({ sides }, index) => {
    sides.forEach((fleet, side) => {
      if (fleets.has(fleet) || problems.length >= MOST_PROBLEMS) return;
      const path = ['engagements', index, 'sides', side];
      problems.push({
        path,
        cause: `There is no fleet ${quote(fleet)}.`,
        suggestion: guessFleet(game, fleet, [...fleets.keys()]),
      });
    });
  });
}
