#!/usr/bin/env node
import { join } from 'node:path';
import { handOver, root } from './runtime.mjs';

handOver(join(root, 'out', 'node', 'cli.js'), process.argv.slice(2));
