#!/usr/bin/env node
import { join } from 'node:path';
import { handOver, root } from './runtime.mjs';

// On a machine with memory to spare, V8 would let garbage grow to several times what the server holds.
const LEAN_HEAP = ['--max-semi-space-size=8', '--heap-growing-percent=50'];

handOver(join(root, 'out', 'node', 'cli.js'), process.argv.slice(2), LEAN_HEAP);
