import { z } from 'zod';
import { plainWords } from '#shared/api/errors.ts';

// This runs before any schema is built. `jitless` keeps zod from trying `eval`, which the page's policy forbids.
z.config({ jitless: true, customError: plainWords });
