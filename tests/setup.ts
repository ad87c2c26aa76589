import { setPlatform } from '../src/core/platform.js';
import { nodePlatform } from '../src/node/platform.js';

setPlatform(nodePlatform);
