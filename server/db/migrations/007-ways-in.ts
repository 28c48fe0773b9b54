import type { Migration } from '../migration.ts';

export const waysIn: Migration = ({ run, types: { id, text, integer, instant, date } }) =>
  run(
    `create table links (
      hash ${text} not null primary key,
      purpose ${text} not null,
      subject_id ${id} not null,
      email ${text} not null,
      proves_address boolean not null,
      expires_at ${instant} not null
    )`,
    'create index links_by_subject on links (subject_id)',

    `create table two_step_keys (
      user_id ${id} not null primary key references users,
      encrypted_key ${text} not null,
      is_confirmed boolean not null,
      last_step ${integer} not null default 0
    )`,
    `create table two_step_codes (
      user_id ${id} not null references two_step_keys on delete cascade,
      hash ${text} not null,
      primary key (user_id, hash)
    )`,

    `create table invitations (
      id ${id} not null primary key,
      email ${text} not null,
      first_name ${text} not null,
      last_name ${text} not null,
      role ${text} not null,
      organization_id ${id} references organizations,
      permissions ${text} not null,
      place ${text} not null,
      invited_by_id ${id} not null references users,
      invited_by_name ${text} not null,
      status ${text} not null check (status in ('pending', 'accepted', 'declined', 'withdrawn')),
      search_text ${text} not null,
      expires_at ${instant} not null,
      created_at ${instant} not null
    )`,
    'create index invitations_by_email on invitations (email)',
    `create table invitation_clinics (
      invitation_id ${id} not null references invitations,
      clinic_id ${id} not null references clinics,
      primary key (invitation_id, clinic_id)
    )`,

    `create table agreements (
      id ${id} not null primary key,
      text ${text} not null,
      created_at ${instant} not null
    )`,
    `create table agreement_acceptances (
      user_id ${id} not null references users,
      agreement_id ${id} not null references agreements,
      signed_name ${text} not null,
      created_at ${instant} not null,
      primary key (user_id, agreement_id)
    )`,

    `create table applications (
      id ${id} not null primary key,
      kind ${text} not null,
      status ${text} not null check (status in ('started', 'unverified', 'pending', 'approved', 'rejected')),
      email ${text} not null,
      first_name ${text} not null,
      last_name ${text} not null,
      phone ${text} not null default '',
      password_hash ${text},
      is_email_verified boolean not null default false,
      business_name ${text} not null,
      tax_number ${text} not null default '',
      registration_number ${text} not null default '',
      registration_expires_on ${date},
      clinic ${text},
      bank_account ${text},
      agreement_id ${id} references agreements,
      steps_done ${integer} not null default 0,
      invited_by_name ${text} not null default '',
      decided_by_name ${text} not null default '',
      reason ${text} not null default '',
      search_text ${text} not null,
      created_at ${instant} not null
    )`,
    'create index applications_by_email on applications (email)',

    `create table account_creations (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      name ${text} not null,
      email ${text} not null,
      role ${text} not null,
      method ${text} not null,
      created_by_name ${text} not null,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,
  );
