import type { Migration } from '../migration.ts';

export const services: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table settings (key ${text} not null primary key, value ${text} not null)`,

    `create table files (
      id ${id} not null primary key,
      name ${text} not null,
      content_type ${text} not null,
      size ${integer} not null,
      uploaded_by_id ${id} not null references users,
      is_discarded boolean not null default false,
      created_at ${instant} not null
    )`,
    `alter table users add column photo_id ${id} references files`,

    `create table notifications (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      workspace_id ${id} references memberships on delete cascade,
      title ${text} not null,
      body ${text} not null,
      path ${text} not null,
      is_seen boolean not null default false,
      is_read boolean not null default false,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,
    'create index notifications_by_user on notifications (user_id, created_at)',

    `create table live_events (
      id ${id} not null primary key,
      user_id ${id},
      topic ${text} not null,
      created_at ${instant} not null
    )`,
    'create index live_events_by_time on live_events (created_at)',

    `create table jobs (
      name ${text} not null primary key,
      due_at ${instant} not null,
      last_run_at ${instant},
      last_error ${text} not null default ''
    )`,
  );
