/** What the CRM is told. Each field is named here, and none is free text, which could mention a patient. */
import { type Role, ROLES } from '#shared/access/roles.ts';
import type { Named } from '#shared/api/fields.ts';
import { APPLICATION_KINDS, type ApplicationKind } from '#shared/applications/contract.ts';
import type { CrmFields } from '#shared/hubspot/events.ts';
import type { Identity } from '#shared/people/person.ts';
import { REGIONS } from '#shared/values/regions.ts';
import { fullName } from '#shared/values/text.ts';
import type { Change, RootChange, Work } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { readInstallation } from '../installation/installation.ts';
import { queueEvent } from './outbox.ts';

const CENTS_IN_A_DOLLAR = 100;

type Contact = Identity & { id: string; phone: string };

function contactFields({
  email,
  firstName,
  lastName,
  phone,
}: Contact): Omit<CrmFields<'person.added'>, 'person_id' | 'role'> {
  return { email, first_name: firstName, last_name: lastName, phone };
}

function clinicFields(db: Db, id: string): Promise<CrmFields<'clinic.added'>> {
  return db
    .selectFrom('clinics')
    .innerJoin('organizations', 'organizations.id', 'clinics.organizationId')
    .select([
      'clinics.name',
      'organizationId',
      'organizations.name as company',
      'suburb',
      'state',
      'postcode',
    ])
    .where('clinics.id', '=', id)
    .executeTakeFirstOrThrow()
    .then(({ name, organizationId, ...rest }) => ({
      clinic_id: id,
      clinic: name,
      organization_id: organizationId,
      ...rest,
    }));
}

export function tellOfApplication(
  { root, now }: RootChange,
  event: 'application.received' | 'application.approved',
  application: Contact & { businessName: string; kind: ApplicationKind },
): Promise<void> {
  const { id, businessName, kind } = application;
  return queueEvent(root, { event, recordId: id, now }, async () => ({
    subject: businessName || fullName(application),
    fields: { ...contactFields(application), company: businessName, kind: APPLICATION_KINDS[kind].label },
  }));
}

export function tellOfOrganization({ root, now }: RootChange, id: string): Promise<void> {
  return queueEvent(root, { event: 'organization.added', recordId: id, now }, async () => {
    const { name, kind, phone } = await root
      .selectFrom('organizations')
      .select(['name', 'kind', 'phone'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { subject: name, fields: { organization_id: id, company: name, kind, phone } };
  });
}

export function tellOfClinic({ root, now }: RootChange, id: string): Promise<void> {
  return queueEvent(root, { event: 'clinic.added', recordId: id, now }, async () => {
    const fields = await clinicFields(root, id);
    return { subject: fields.clinic, fields };
  });
}

export function tellOfPerson({ root, now }: RootChange, person: Contact, role: Role): Promise<void> {
  return queueEvent(root, { event: 'person.added', recordId: person.id, now }, async () => ({
    subject: fullName(person),
    fields: { ...contactFields(person), person_id: person.id, role: ROLES[role].label },
  }));
}

export function tellOfOrder(
  { tx, now, actor }: Work,
  order: { id: string; number: string; clinicId: string; total: number },
): Promise<void> {
  return queueEvent(tx, { event: 'order.placed', recordId: order.id, now }, async () => {
    const { clinic_id, clinic, organization_id, company } = await clinicFields(tx, order.clinicId);
    const buyer = await tx.selectFrom('users').select('email').where('id', '=', actor.id).executeTakeFirst();
    return {
      subject: `${order.number}, ${clinic}`,
      fields: {
        order_number: order.number,
        total: order.total / CENTS_IN_A_DOLLAR,
        currency: REGIONS[(await readInstallation(tx)).region].currency,
        email: buyer?.email ?? '',
        clinic_id,
        clinic,
        organization_id,
        company,
      },
    };
  });
}

export function tellOfContact(
  { tx, now, actor }: Change & { actor: { email: string } },
  contactId: string,
  { id, name }: Named,
  managerEmail: string,
): Promise<void> {
  return queueEvent(tx, { event: 'manager.contacted', recordId: contactId, now }, async () => ({
    subject: name,
    fields: { email: actor.email, organization_id: id, company: name, manager_email: managerEmail },
  }));
}
