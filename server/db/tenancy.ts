/** The rules by which a table says whose each row is. `confine` applies them to every query. */
import { type RawBuilder, sql } from 'kysely';

/** What a caller without the run of the whole network may see. */
export interface Reach {
  userId: string;
  organizationIds: string[];
  clinicIds: string[];
}

type Condition = RawBuilder<unknown>;

export interface Tenancy {
  /** The condition on a visible row, given the name that the table goes by in a query. */
  visible?: (table: string, reach: Reach) => Condition;
  /** The column that ties a row to its tenant, and the values that a caller may write there. */
  owner?: { column: string; allowed: (reach: Reach) => string[] };
}

function isAmong(column: string, ids: string[]): Condition {
  return ids.length === 0 ? sql`1 = 0` : sql`${sql.ref(column)} in (${sql.join(ids)})`;
}

function ownedBy(column: string, allowed: (reach: Reach) => string[]): Tenancy {
  return {
    visible: (table, reach) => isAmong(`${table}.${column}`, allowed(reach)),
    owner: { column, allowed },
  };
}

/** The same for every tenant, such as the catalogue. A handler's access decides who may change it. */
export const networkWide: Tenancy = {};

/** The server's own records. A tenant's command may add to them, and reads none. */
export const serverOnly: Tenancy = { visible: () => sql`1 = 0` };

export const byUser: Tenancy = ownedBy('user_id', (reach) => [reach.userId]);

export function byClinic(column = 'clinic_id'): Tenancy {
  return ownedBy(column, (reach) => reach.clinicIds);
}

export function byOrganization(column = 'organization_id'): Tenancy {
  return ownedBy(column, (reach) => reach.organizationIds);
}

/** Rows about the caller, or about someone who works at one of the caller's clinics. */
export function byColleague(column: string, membershipColumn: 'id' | 'user_id'): Tenancy {
  return {
    visible: (table, { userId, clinicIds }) => sql`exists (
      select 1 from memberships as colleague
      where ${sql.ref(`colleague.${membershipColumn}`)} = ${sql.ref(`${table}.${column}`)}
        and (colleague.user_id = ${userId} or exists (
          select 1 from membership_clinics as post
          where post.membership_id = colleague.id and ${isAmong('post.clinic_id', clinicIds)})))`,
  };
}
