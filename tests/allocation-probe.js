// Prints the bytes allocated per fight for each engagement of the given scenarios, on the built engine.
// Run with the flags in allocation.test.ts. With --leak, it makes one object per fight;
// with --first, it takes only each file's first engagement.
import v8 from 'node:v8';
import { loadEngine } from '../dist/src/games/registry.js';
import { loadScenario } from '../dist/src/index.js';

const files = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const leaking = process.argv.includes('--leak');
const WINDOWS = 5;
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

function least(measure) {
  return Math.min(...Array.from({ length: WINDOWS }, measure));
}

function bytesPerFight(engine, plan) {
  const fights = engine.drill(plan);
  const loop = (first, count) => {
    fights(first, count);
    for (let fight = 0; leaking && fight < count; fight++) kept[0] = { fight };
  };
  const count = 1000;
  // The same fights again and again: a branch that is first taken late sends its function back to the interpreter.
  const measuring = least(() => allocatedBy(() => loop(0, 0)));
  let bytes = Infinity;
  for (let round = 0; round < (leaking ? 2 : 40) && !(bytes < 0.1); round++)
    bytes = (least(() => allocatedBy(() => loop(1, count))) - measuring) / count;
  return bytes;
}

const results = {};
for (const file of files) {
  const { game, armoury } = await loadScenario(file);
  const engine = await loadEngine(game.id);
  for (const [name, { plan }] of [...armoury.setups].slice(0, process.argv.includes('--first') ? 1 : undefined))
    results[`${file}: ${name}`] = bytesPerFight(engine, plan);
}
console.log(JSON.stringify(results));
