/**
 * Engines may round these functions as they like, and browsers differ from Node in the last digit. Node uses fdlibm,
 * and these are ports of it, so with them a result has the command's bytes.
 */
import exp from '@stdlib/math-base-special-exp';
import log from '@stdlib/math-base-special-ln';
import log1p from '@stdlib/math-base-special-log1p';

// Node makes this one exception.
Object.assign(Math, { log, log1p, exp: (power: number) => (power === 1 ? Math.E : exp(power)) });
