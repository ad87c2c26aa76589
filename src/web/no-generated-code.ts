/** Imported first. Left to itself zod tries to write code as a schema is made, which the security policy reports. */
import { config } from 'zod';

config({ jitless: true });
