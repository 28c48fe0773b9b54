import type { Migration } from '../migration.ts';

export const accounts: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table organizations (
      id ${id} not null primary key,
      kind ${text} not null check (kind in ('business', 'franchise')),
      name ${text} not null,
      tax_number ${text} not null,
      phone ${text} not null,
      address ${text} not null,
      is_analytics_enabled boolean not null default true,
      requires_two_step boolean not null default false,
      closed_at ${instant},
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,

    `create table clinics (
      id ${id} not null primary key,
      organization_id ${id} not null references organizations,
      franchise_id ${id} references organizations,
      name ${text} not null,
      street ${text} not null,
      suburb ${text} not null,
      state ${text} not null,
      postcode ${text} not null,
      time_zone ${text} not null,
      phone ${text} not null,
      sales_tax_rate ${integer} not null check (sales_tax_rate >= 0),
      requires_witness boolean not null,
      doctor_approval_flow_enabled boolean not null,
      closed_at ${instant},
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,
    'create index clinics_by_organization on clinics (organization_id)',
    'create index clinics_by_franchise on clinics (franchise_id)',

    `create table users (
      id ${id} not null primary key,
      email ${text} not null unique,
      first_name ${text} not null,
      last_name ${text} not null,
      phone ${text} not null default '',
      password_hash ${text},
      is_password_given boolean not null default false,
      recovery_code_hash ${text},
      is_email_verified boolean not null default false,
      is_medical_person boolean not null default false,
      is_medical_director boolean not null default false,
      is_emr_doctor boolean not null default false,
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,

    `create table memberships (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      role ${text} not null,
      organization_id ${id} references organizations,
      last_used_at ${instant},
      created_at ${instant} not null
    )`,
    'create unique index one_post_a_role on memberships (user_id, role, organization_id)',
    'create unique index one_unplaced_post on memberships (user_id, role) where organization_id is null',
    'create index memberships_by_organization on memberships (organization_id)',

    `create table membership_clinics (
      membership_id ${id} not null references memberships on delete cascade,
      clinic_id ${id} not null references clinics,
      is_for_duty boolean not null default false,
      is_by_franchise boolean not null default false,
      primary key (membership_id, clinic_id)
    )`,
    'create index membership_clinics_by_clinic on membership_clinics (clinic_id)',

    `create table membership_permissions (
      membership_id ${id} not null references memberships on delete cascade,
      permission ${text} not null,
      primary key (membership_id, permission)
    )`,

    `create table sessions (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      membership_id ${id} not null references memberships on delete cascade,
      is_remembered boolean not null,
      is_locked boolean not null default false,
      device ${text} not null,
      address ${text} not null,
      last_seen_at ${instant} not null,
      created_at ${instant} not null,
      expires_at ${instant} not null
    )`,
    'create index sessions_by_user on sessions (user_id)',

    `create table session_tokens (
      hash ${text} not null primary key,
      session_id ${id} not null references sessions on delete cascade,
      kind ${text} not null check (kind in ('access', 'refresh')),
      expires_at ${instant} not null,
      rotated_at ${instant}
    )`,
    'create index session_tokens_by_session on session_tokens (session_id)',

    `create table starred_pages (
      user_id ${id} not null references users,
      path ${text} not null,
      title ${text} not null,
      created_at ${instant} not null,
      primary key (user_id, path)
    )`,
  );
