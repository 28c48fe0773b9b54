import type { Migration } from '../migration.ts';

export const integrations: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table hubspot_webhooks (
      id ${id} not null primary key,
      name ${text} not null,
      event ${text} not null,
      sealed_url ${text} not null,
      host ${text} not null,
      is_on boolean not null,
      paused_until ${instant},
      deleted_at ${instant},
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,
    `create table hubspot_deliveries (
      id ${id} not null primary key,
      webhook_id ${id} not null references hubspot_webhooks,
      record_id ${id} not null,
      event ${text} not null,
      subject ${text} not null,
      payload ${text} not null,
      is_test boolean not null,
      status ${text} not null check (status in ('waiting', 'sent', 'failed')),
      attempts ${integer} not null default 0,
      problem ${text} not null default '',
      due_at ${instant},
      search_text ${text} not null,
      created_at ${instant} not null,
      unique (webhook_id, event, record_id)
    )`,
    'create index hubspot_deliveries_due on hubspot_deliveries (status, due_at)',
    'create index hubspot_deliveries_by_time on hubspot_deliveries (created_at)',

    `create table recordings (
      id ${id} not null primary key,
      sign_in_hash ${text} not null,
      client_key ${text} not null,
      role ${text} not null,
      pages ${text} not null,
      first_event_ms ${integer} not null,
      duration_ms ${integer} not null,
      part_count ${integer} not null,
      bytes ${integer} not null,
      created_at ${instant} not null,
      expires_at ${instant} not null,
      unique (sign_in_hash, client_key)
    )`,
    'create index recordings_by_expiry on recordings (expires_at)',
    `create table recording_parts (
      recording_id ${id} not null references recordings on delete cascade,
      position ${integer} not null,
      packed_events ${text} not null,
      primary key (recording_id, position)
    )`,
    `create table recording_clicks (
      recording_id ${id} not null references recordings on delete cascade,
      page ${text} not null,
      across ${integer} not null,
      down ${integer} not null,
      at_ms ${integer} not null
    )`,
    'create index recording_clicks_by_recording on recording_clicks (recording_id)',
    'create index recording_clicks_by_page on recording_clicks (page)',

    `create table embed_sites (
      id ${id} not null primary key,
      name ${text} not null,
      origin ${text} not null,
      organization_id ${id} references organizations,
      key_hash ${text} not null unique,
      last_used_at ${instant},
      created_at ${instant} not null
    )`,
    `create table embed_secrets (
      hash ${text} not null primary key,
      site_id ${id} not null references embed_sites on delete cascade,
      user_id ${id} not null references users on delete cascade,
      membership_id ${id} not null references memberships on delete cascade,
      expires_at ${instant} not null
    )`,
    `alter table sessions add column embed_site_id ${id} references embed_sites on delete cascade`,
  );
