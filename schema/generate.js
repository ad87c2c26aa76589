// Run by `npm run docs`.
import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
// The library hands in the platform.
import '../dist/src/index.js';
import { scenarioJsonSchema } from '../dist/src/scenario/json-schema.js';

writeFileSync(new URL('scenario.schema.json', import.meta.url), await scenarioJsonSchema());
