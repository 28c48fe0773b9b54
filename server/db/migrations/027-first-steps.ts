import type { Migration } from '../migration.ts';

export const firstSteps: Migration = ({ run, types: { id, text } }) =>
  run(`create table first_step_ticks (
    user_id ${id} not null references users,
    name ${text} not null,
    primary key (user_id, name)
  )`);
