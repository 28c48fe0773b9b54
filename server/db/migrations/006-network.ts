import type { Migration } from '../migration.ts';

export const network: Migration = ({ run, types: { id, text, integer, instant, date } }) => {
  const editable = `id ${id} not null primary key,
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null`;

  return run(
    `create table account_managers (
      ${editable},
      name ${text} not null,
      email ${text} not null,
      phone ${text} not null,
      deleted_at ${instant}
    )`,
    `alter table organizations add column account_manager_id ${id} references account_managers`,

    `create table manager_contacts (
      id ${id} not null primary key,
      manager_id ${id} not null references account_managers,
      organization_id ${id} not null references organizations,
      sender_name ${text} not null,
      sender_email ${text} not null,
      subject ${text} not null,
      message ${text} not null,
      search_text ${text} not null,
      created_at ${instant} not null
    )`,

    `create table account_levels (
      ${editable},
      name ${text} not null,
      discount_rate ${integer} not null check (discount_rate >= 0),
      monthly_fee ${integer} not null check (monthly_fee >= 0)
    )`,
    `alter table clinics add column account_level_id ${id} references account_levels`,

    `create table custom_roles (
      ${editable},
      organization_id ${id} references organizations,
      name ${text} not null
    )`,
    `create table custom_role_permissions (
      custom_role_id ${id} not null references custom_roles on delete cascade,
      permission ${text} not null,
      primary key (custom_role_id, permission)
    )`,
    `alter table memberships add column custom_role_id ${id} references custom_roles`,
    `alter table memberships add column supplier_id ${id} references suppliers`,

    `create table duties (
      membership_id ${id} not null,
      clinic_id ${id} not null,
      duty ${text} not null check (duty in ('oversight', 'director', 'emr')),
      primary key (membership_id, clinic_id, duty),
      foreign key (membership_id, clinic_id) references membership_clinics on delete cascade
    )`,
    `create unique index one_doctor_a_duty on duties (clinic_id, duty) where duty <> 'emr'`,

    `create table opening_hours (
      clinic_id ${id} not null references clinics,
      weekday ${integer} not null check (weekday between 1 and 7),
      opens ${text} not null,
      closes ${text} not null,
      primary key (clinic_id, weekday)
    )`,

    `create table clinic_photos (
      file_id ${id} not null primary key references files,
      clinic_id ${id} not null references clinics
    )`,
    'create index clinic_photos_by_clinic on clinic_photos (clinic_id)',

    `create table bank_accounts (
      clinic_id ${id} not null primary key references clinics,
      account_name ${text} not null,
      ending ${text} not null,
      encrypted_numbers ${text} not null
    )`,

    `create table association_requests (
      id ${id} not null primary key,
      franchise_id ${id} not null references organizations,
      email ${text} not null,
      created_at ${instant} not null,
      unique (email, franchise_id)
    )`,

    `create table credentials (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      kind ${text} not null check (kind in ('registration', 'insurance', 'training')),
      name ${text} not null,
      number ${text} not null,
      expires_on ${date},
      document_id ${id} references files,
      warned_at_days ${integer}
    )`,
    'create index credentials_by_user on credentials (user_id)',

    `create table profile_changes (
      id ${id} not null primary key,
      user_id ${id} not null references users,
      credential_id ${id},
      proposed ${text} not null,
      document_id ${id} references files,
      status ${text} not null check (status in ('pending', 'approved', 'rejected')),
      reason ${text} not null default '',
      proposed_by_name ${text} not null,
      decided_at ${instant},
      created_at ${instant} not null
    )`,
    'create index profile_changes_by_user on profile_changes (user_id, status)',
  );
};
