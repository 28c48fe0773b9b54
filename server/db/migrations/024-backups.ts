import type { Migration } from '../migration.ts';

export const backups: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table backups (
      id ${id} not null primary key,
      status ${text} not null check (status in ('waiting', 'running', 'done', 'failed')),
      path ${text} not null default '',
      size ${integer} not null default 0,
      problem ${text} not null default '',
      created_at ${instant} not null
    )`,
  );
