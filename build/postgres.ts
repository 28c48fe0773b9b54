import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRoot } from './processes.ts';

export interface Cluster {
  url: string;
  /** Stops it and keeps its data. `immediate` is a crash, which the next start recovers from. */
  halt(mode: 'fast' | 'immediate'): void;
  resume(): void;
  stop(): void;
}

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8' }).trim();

/** Starts a throw-away PostgreSQL cluster that listens only on a socket in its own folder. */
export function startCluster({ isDurable = false } = {}): Cluster {
  const folder = mkdtempSync(join(tmpdir(), 'viridian-pg-'));
  const data = join(folder, 'data');
  // initdb refuses to run as root.
  const owner = isRoot
    ? { uid: Number(output('id', '-u', 'postgres')), gid: Number(output('id', '-g', 'postgres')) }
    : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);

  const programs = output('pg_config', '--bindir');
  const postgres = (program: string, ...args: string[]): void => {
    execFileSync(join(programs, program), ['-D', data, ...args], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
      ...owner,
    });
  };

  postgres('initdb', '-U', 'viridian', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const resume = (): void =>
    postgres(
      'pg_ctl',
      'start',
      '-w',
      '-l',
      join(folder, 'log'),
      '-o',
      `-k '${folder}' -c listen_addresses= -c fsync=${isDurable}`,
    );
  resume();

  return {
    url: `postgres://viridian@localhost/postgres?host=${encodeURIComponent(folder)}`,
    halt: (mode) => postgres('pg_ctl', 'stop', '-m', mode),
    resume,
    stop() {
      postgres('pg_ctl', 'stop', '-m', 'immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
