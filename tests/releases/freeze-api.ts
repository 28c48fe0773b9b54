/** Run by `npm run freeze -- api`. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { handlers } from '#server/features/handlers.ts';
import { openApiDocument } from '#server/http/openapi.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { breaksBetween, surfaceOf, writeSurface } from '../support/api-surface.ts';
import { SURFACE_FILE } from './archive.ts';

const surface = surfaceOf(openApiDocument(declaredCalls, handlers));
const kept = existsSync(SURFACE_FILE) ? JSON.parse(readFileSync(SURFACE_FILE, 'utf8')) : {};
const breaks = breaksBetween(kept, surface);

if (breaks.length > 0 && !process.argv.includes('--breaking')) {
  console.error(
    `${breaks.join('\n')}\nThese would break existing callers. If that is meant, add --breaking.`,
  );
  process.exitCode = 1;
} else {
  writeFileSync(SURFACE_FILE, writeSurface(surface));
  console.log(`${SURFACE_FILE} now holds ${Object.keys(surface).length} routes.`);
}
