#!/usr/bin/env node
import { join } from 'node:path';
import { handOver, root } from './runtime.mjs';

// On a machine with memory to spare, V8 would let its space for new objects grow by more than 100 MB.
handOver(join(root, 'out', 'node', 'cli.js'), process.argv.slice(2), ['--max-semi-space-size=8']);
