/** Failures of the disk or the database, which are no fault in the code and have a cure of their own. */
import { DATABASE_DAMAGED, type ErrorBody } from '#shared/api/errors.ts';
import { errorCode } from './db/database.ts';
import { isConnectionLost } from './db/postgres.ts';

export interface Outage extends ErrorBody {
  status: number;
}

const DISK_FULL: Outage = {
  status: 507,
  code: 'disk_full',
  msg: "The server's disk is full, so this could not be done. What was saved before is safe. Free some space, and try again.",
};

const DISK_FAILED: Outage = {
  status: 507,
  code: 'disk_failed',
  msg: 'The server could not use its disk, which may be full or failing. Have it checked, and try again.',
};

const DAMAGED: Outage = {
  status: 500,
  code: DATABASE_DAMAGED,
  msg: 'The database is damaged. Stop working in it, and have your administrator restore the latest backup.',
};

const AWAY: Outage = {
  status: 503,
  code: 'database_away',
  msg: 'The database is not answering just now. Try again in a minute.',
};

/** An error that has crossed from a worker thread keeps its message and may lose its code. */
const SIGNS: [Outage, code: RegExp, message?: RegExp][] = [
  [DISK_FULL, /^(ENOSPC|EDQUOT|SQLITE_FULL|53100)$/, /^(ENOSPC:|database or disk is full)/],
  [DISK_FAILED, /^(EIO|EFBIG|EROFS|SQLITE_IOERR.*|58030)$/],
  [DAMAGED, /^(SQLITE_(NOTADB|CORRUPT.*)|XX00[12])$/, /^database disk image is malformed/],
];

export function outageOf(error: unknown): Outage | undefined {
  if (!(error instanceof Error)) return undefined;
  if (isConnectionLost(error)) return AWAY;
  return SIGNS.find(([, code, message]) => code.test(errorCode(error)) || message?.test(error.message))?.[0];
}

/** For the command line, whose reader also wants the error's own words. */
export function explainError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const words = error.message || errorCode(error);
  const outage = outageOf(error);
  return outage && outage !== AWAY ? `${outage.msg} (${words})` : words;
}
