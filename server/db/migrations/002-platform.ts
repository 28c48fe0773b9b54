import type { Migration } from '../migration.ts';

export const platform: Migration = async ({ run, makeAppendOnly, types: { id, text, integer, instant } }) => {
  await run(
    `create table installation (
      id ${integer} not null primary key check (id = 1),
      region ${text} not null check (region in ('AU', 'US')),
      is_demo boolean not null,
      seller_name ${text} not null,
      seller_tax_number ${text} not null,
      seller_address ${text} not null,
      seller_email ${text} not null,
      payment_terms_days ${integer} not null check (payment_terms_days >= 0),
      payment_instructions ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,

    `create table data_key (id ${integer} not null primary key check (id = 1), fingerprint ${text} not null)`,

    `create table setup_codes (hash ${text} not null primary key)`,

    `create table guess_counts (
      subject ${text} not null primary key,
      guesses ${integer} not null,
      expires_at ${instant} not null
    )`,

    `create table audit_log (
      id ${id} not null primary key,
      at ${instant} not null,
      actor_id ${id} references users,
      actor_name ${text} not null,
      action ${text} not null,
      summary ${text} not null,
      record_id ${id},
      organization_id ${id} references organizations,
      clinic_id ${id} references clinics,
      address ${text} not null,
      search_text ${text} not null
    )`,
    'create index audit_log_by_time on audit_log (at)',
    'create index audit_log_by_organization on audit_log (organization_id, at)',
    'create index audit_log_by_clinic on audit_log (clinic_id, at)',
    'create index audit_log_by_record on audit_log (record_id)',

    `create table idempotency_keys (
      user_id ${id} not null references users,
      key ${text} not null,
      fingerprint ${text} not null,
      answer ${text},
      created_at ${instant} not null,
      primary key (user_id, key)
    )`,

    `create table mail_server (
      id ${integer} not null primary key check (id = 1),
      host ${text} not null,
      port ${integer} not null,
      security ${text} not null check (security in ('tls', 'starttls', 'none')),
      username ${text} not null,
      encrypted_password ${text} not null,
      sender ${text} not null
    )`,

    `create table outbox (
      id ${id} not null primary key,
      recipient ${text} not null,
      subject ${text} not null,
      body ${text} not null,
      secret ${text} not null,
      status ${text} not null check (status in ('waiting', 'sent', 'kept', 'failed')),
      attempts ${integer} not null default 0,
      last_error ${text} not null default '',
      due_at ${instant} not null,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,
    'create index outbox_by_due on outbox (status, due_at)',
  );
  await makeAppendOnly('audit_log');
};
