// Prints the bytes allocated per fight for each engagement of the given scenarios, on the built engine.
// Run with the flags in allocation.test.ts. With --leak, it makes one object per fight;
// with --first, it takes only each file's first engagement; with --skills, it measures each engagement at every skill.
import v8 from 'node:v8';
import { loadEngine } from '../dist/src/games/registry.js';
import { loadScenario } from '../dist/src/index.js';

const files = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const leaking = process.argv.includes('--leak');
/** Measured at a time. An expert's fight holds hundreds of playouts, and in so few fights one object would show. */
const FIGHTS = { novice: 1000, regular: 250, expert: 2 };
const skills = process.argv.includes('--skills') ? Object.keys(FIGHTS) : [undefined];
const ROUNDS = 100;
const kept = [];

function allocatedBy(action) {
  const profiler = new v8.GCProfiler();
  profiler.start();
  const before = v8.getHeapStatistics().used_heap_size;
  action();
  const after = v8.getHeapStatistics().used_heap_size;
  const freed = profiler
    .stop()
    .statistics.map((gc) => gc.beforeGC.heapStatistics.usedHeapSize - gc.afterGC.heapStatistics.usedHeapSize);
  return freed.reduce((sum, bytes) => sum + bytes, after - before);
}

function flownBy(plan, skill) {
  return { ...plan, sides: plan.sides.map((side) => ({ ...side, skill })) };
}

function bytesPerFight(engine, plan, skill) {
  const count = FIGHTS[skill ?? 'novice'];
  let fights = engine.drill(plan);
  const loop = (first, count) => {
    fights(first, count);
    for (let fight = 0; leaking && fight < count; fight++) kept[0] = { fight };
  };
  let bytes = Infinity;
  // The same fights again and again: a branch that is first taken late sends its function back to the interpreter.
  for (let round = 0; round < (leaking ? 10 : ROUNDS) && !(bytes < 0.1); round++) {
    if (skill === 'expert' && round % 4 === 1) {
      // What runs once a fight is the same at every skill, and regulars get it optimised a hundred times sooner.
      engine.drill(flownBy(plan, 'regular'))(1, FIGHTS.regular);
      fights = engine.drill(plan);
    }
    // Measuring allocates too, and by an amount that changes as V8 optimises it. So it is measured on either side.
    const [before, during, after] = [0, count, 0].map((count) => allocatedBy(() => loop(1, count)));
    if (before === after && during >= before) bytes = Math.min(bytes, (during - before) / count);
  }
  return bytes;
}

const results = {};
for (const file of files) {
  const { game, armoury } = await loadScenario(file);
  const engine = await loadEngine(game.id);
  for (const [name, { plan }] of [...armoury.setups].slice(0, process.argv.includes('--first') ? 1 : undefined))
    for (const skill of skills)
      results[[file, name, skill].join(': ')] = bytesPerFight(engine, skill ? flownBy(plan, skill) : plan, skill);
}
console.log(JSON.stringify(results, (_, value) => (value === Infinity ? 'no steady reading' : value)));
