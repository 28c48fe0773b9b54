import type { Task } from '#shared/notices/contract.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Actor } from '../auth/actor.ts';

export interface Asking {
  db: Db;
  /** Not confined: what is addressed to a person comes from outside their reach. */
  root: Db;
  actor: Actor;
  now: string;
  services: Services;
}

export const task = (title: string, detail: string, path: string, isUrgent = false): Task => ({
  title,
  detail,
  path,
  isUrgent,
});
