// Run by `npm run docs`.
import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { scenarioJsonSchema } from '../dist/src/scenario/json-schema.js';

writeFileSync(new URL('scenario.schema.json', import.meta.url), await scenarioJsonSchema());
