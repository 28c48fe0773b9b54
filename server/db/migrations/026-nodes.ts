import type { Migration } from '../migration.ts';

export const nodes: Migration = ({ run, types: { text } }) =>
  run(`create table agreed_values (name ${text} not null primary key, value ${text} not null)`);
