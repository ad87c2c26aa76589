/** The build's last step. */
import { PREPARED_FILE, prepareFingerprints } from '../analysis/playtest/prepared.js';
import { inPackage } from '../core/paths.js';
import { setPlatform } from '../core/platform.js';
import { nodePlatform } from './platform.js';

setPlatform(nodePlatform);
await nodePlatform.files.write(inPackage(PREPARED_FILE), await prepareFingerprints());
