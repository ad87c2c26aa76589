// Loaded before a command, with --import: prints the most memory that the process held, in megabytes.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));
