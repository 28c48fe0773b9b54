import type { SelectQueryBuilder } from 'kysely';
import { OWNER_ROLES, type OrganizationKind } from '#shared/access/roles.ts';
import type { Organization, OrganizationDetails } from '#shared/organizations/contract.ts';
import { formatTaxNumber, taxNumberProblem } from '#shared/values/identifiers.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { countRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found, invalid, notFound } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';
import { tellOfOrganization } from '../hubspot/telling.ts';

export type OrganizationRow = Omit<Organization, 'owner' | 'accountManager'> & {
  accountManagerId: string | null;
};

/** A closed organisation is in no list, and cannot be found. */
export function selectOrganizations(db: Db): SelectQueryBuilder<Tables, 'organizations', OrganizationRow> {
  return db
    .selectFrom('organizations')
    .selectAll()
    .select((organization) =>
      countRows(
        organization
          .selectFrom('clinics')
          .where('clinics.closedAt', 'is', null)
          .where((clinic) =>
            clinic('clinics.organizationId', '=', clinic.ref('organizations.id')).or(
              'clinics.franchiseId',
              '=',
              clinic.ref('organizations.id'),
            ),
          ),
      ).as('clinicCount'),
    )
    .where('closedAt', 'is', null);
}

export async function readOrganization(
  db: Db,
  id: string,
  kind?: OrganizationKind,
): Promise<OrganizationRow> {
  const organization = found(
    await selectOrganizations(db).where('id', '=', id).executeTakeFirst(),
    kind === 'franchise' ? kind : 'organisation',
  );
  if (kind && organization.kind !== kind) throw notFound(kind);
  return organization;
}

/** Makes changes to an organisation's clinics, owner and roles take turns with each other and with its closing. */
export async function claimOrganization(
  root: Db,
  id: string,
  kind?: OrganizationKind,
): Promise<OrganizationRow> {
  await root
    .updateTable('organizations')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .execute();
  return readOrganization(root, id, kind);
}

export async function describeOrganizations(db: Db, rows: OrganizationRow[]): Promise<Organization[]> {
  if (rows.length === 0) return [];
  const owners = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['memberships.organizationId', 'users.id', 'users.firstName', 'users.lastName', 'users.email'])
    .where(
      'memberships.organizationId',
      'in',
      rows.map(({ id }) => id),
    )
    .where('memberships.role', 'in', Object.values(OWNER_ROLES))
    .orderBy('memberships.id')
    .execute();
  const ownersOf = Map.groupBy(owners, (owner) => owner.organizationId);
  const managers = await db
    .selectFrom('accountManagers')
    .select(['id', 'name'])
    .where('deletedAt', 'is', null)
    .execute();
  return rows.map((row) => {
    const owner = ownersOf.get(row.id)?.[0];
    return {
      ...row,
      owner: owner ? { ...owner, name: fullName(owner) } : null,
      accountManager: managers.find(({ id }) => id === row.accountManagerId) ?? null,
    };
  });
}

export async function describeOrganization(
  db: Db,
  id: string,
  kind?: OrganizationKind,
): Promise<Organization> {
  const [organization] = await describeOrganizations(db, [await readOrganization(db, id, kind)]);
  return found(organization, 'organisation');
}

/** A business's own tax number may be left out. One that is given must be real. */
export async function checkedTaxNumber(db: Db, typed: string): Promise<string> {
  const { region } = await readInstallation(db);
  const problem = typed && taxNumberProblem(region, typed);
  if (problem) throw invalid({ taxNumber: problem });
  return formatTaxNumber(region, typed);
}

export async function organizationColumns(
  db: Db,
  { name, taxNumber, phone, address }: OrganizationDetails,
): Promise<OrganizationDetails & { searchText: string }> {
  return {
    name,
    phone,
    address,
    taxNumber: await checkedTaxNumber(db, taxNumber),
    searchText: searchTextOf(name),
  };
}

export async function addOrganization(
  { root, now }: RootChange,
  details: OrganizationDetails & { kind: OrganizationKind },
): Promise<string> {
  const id = newId();
  await root
    .insertInto('organizations')
    .values({ id, kind: details.kind, ...(await organizationColumns(root, details)), createdAt: now })
    .execute();
  await tellOfOrganization({ root, now }, id);
  return id;
}
