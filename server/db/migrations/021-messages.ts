import type { Migration } from '../migration.ts';

export const messages: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table message_templates (
      channel ${text} not null check (channel in ('mail', 'notification')),
      name ${text} not null,
      subject ${text},
      body ${text},
      changed_by_name ${text} not null,
      changed_at ${instant} not null,
      version ${integer} not null,
      primary key (channel, name),
      check ((subject is null) = (body is null))
    )`,

    `create table broadcasts (
      id ${id} not null primary key,
      title ${text} not null,
      body ${text} not null,
      audience ${text} not null,
      sender_name ${text} not null,
      recipient_count ${integer} not null,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,

    `alter table notifications add column broadcast_id ${id} references broadcasts on delete cascade`,
    `alter table notifications add column system_title ${text} not null default ''`,
    `alter table notifications add column system_body ${text} not null default ''`,
    'alter table notifications add column is_cleared boolean not null default false',
    'create index notifications_by_broadcast on notifications (broadcast_id)',
    'alter table users add column wants_system_notifications boolean not null default true',

    // Rebuilt so that a message can have no manager: SQLite cannot drop a `not null`.
    `create table manager_messages (
      id ${id} not null primary key,
      manager_id ${id} references account_managers,
      organization_id ${id} not null references organizations,
      sender_name ${text} not null,
      sender_email ${text} not null,
      subject ${text} not null,
      message ${text} not null,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,
    'insert into manager_messages select * from manager_contacts',
    'drop table manager_contacts',
    'alter table manager_messages rename to manager_contacts',
  );
