import {
  answerRequest,
  associateClinic,
  endAssociation,
  getClinicFranchise,
  listMyAssociations,
  listSentRequests,
  requestAssociation,
  withdrawRequest,
} from '#shared/associations/contract.ts';
import { type Db, newId } from '../../db/database.ts';
import { atClinic, forbidden, holding, memberOrHolding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found, invalid } from '../../refusal.ts';
import { actsFor, type Actor } from '../auth/actor.ts';
import { ration } from '../auth/guessing.ts';
import { claimClinic, readClinic, requireOpen, selectClinics } from '../clinics/clinics.ts';
import { requireOwn } from '../clinics/ownership.ts';
import { acknowledge } from '../links/links.ts';
import { publicLink, sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { accountHoldersOf, businessPostsOf } from '../notifications/recipients.ts';
import { type OrganizationRow, readOrganization } from '../organizations/organizations.ts';
import { associate, dissociate, franchiseOf, readRequestsFor, selectRequests } from './associations.ts';

async function readOwnFranchise(
  db: Db,
  actor: Actor,
  franchiseId: string | undefined,
): Promise<OrganizationRow> {
  const id = franchiseId ?? actor.organizationId;
  if (id === null) throw invalid({ franchiseId: 'Choose a franchise.' });
  const organization = await readOrganization(db, id);
  if (organization.kind !== 'franchise' || !actsFor(actor, id))
    throw forbidden(actor, 'Only a franchise asks clinics to join it.');
  return organization;
}

export const associationHandlers: Handler[] = [
  handleCommand(requestAssociation, {
    access: holding('Organization'),
    prepare: (context) => ration(context, context.input.email),
    async run(context) {
      const {
        tx,
        root,
        actor,
        now,
        input: { email, franchiseId },
      } = context;
      const franchise = await readOwnFranchise(tx, actor, franchiseId);
      await tx
        .insertInto('associationRequests')
        .values({ id: newId(), franchiseId: franchise.id, email, createdAt: now })
        .onConflict((clash) => clash.doNothing())
        .execute();
      const values = { franchise: franchise.name };
      await sendMail(context, email, 'associationRequest', { ...values, link: await publicLink(root, '/') });
      await notify(context, await businessPostsOf(root, email), 'associationRequest', values, 'associations');
      return { ...(await acknowledge(root, email)), franchise };
    },
    audit: (_, { email, franchise }) => ({
      summary: `Asked ${email} to join ${franchise.name}`,
      organizationId: franchise.id,
    }),
  }),

  handleQuery(listSentRequests, {
    access: holding('Organization'),
    async run({ db, actor, input }) {
      const { id } = await readOwnFranchise(db, actor, input.franchiseId);
      return { requests: await selectRequests(db).where('franchiseId', '=', id).execute() };
    },
  }),

  handleCommand(withdrawRequest, {
    access: holding('Organization'),
    run: async ({ tx, input }) =>
      found(
        await tx
          .deleteFrom('associationRequests')
          .where('id', '=', input.id)
          .returningAll()
          .executeTakeFirst(),
        'request',
      ),
    audit: (_, { id, email, franchiseId }) => ({
      summary: `Withdrew the request to ${email}`,
      recordId: id,
      organizationId: franchiseId,
    }),
  }),

  handleQuery(listMyAssociations, {
    access: holding('Business'),
    async run({ db, actor, services }) {
      const clinics = await selectClinics(db)
        .where('clinics.organizationId', '=', actor.organizationId)
        .where('clinics.closedAt', 'is', null)
        .orderBy('clinics.searchText')
        .execute();
      return {
        clinics: clinics.map(({ id, name, franchiseId, franchiseName }) => ({
          id,
          name,
          franchise: franchiseId && franchiseName ? { id: franchiseId, name: franchiseName } : null,
        })),
        requests: await readRequestsFor(services.database.read, actor),
      };
    },
  }),

  handleCommand(answerRequest, {
    access: holding('Business'),
    async run(context) {
      const {
        tx,
        root,
        actor,
        input: { id, clinicId },
      } = context;
      const request = found(
        (await readRequestsFor(root, actor)).find((each) => each.id === id),
        'request',
      );
      await root.deleteFrom('associationRequests').where('id', '=', id).execute();
      if (clinicId)
        await associate(
          context,
          requireOpen(requireOwn(actor, await claimClinic(tx, clinicId))),
          request.franchiseId,
        );
      else {
        const values = { email: request.email, franchise: request.franchiseName };
        await notify(
          context,
          await accountHoldersOf(root, request.franchiseId),
          'associationDeclined',
          values,
          'associations',
        );
      }
      return request;
    },
    audit: ({ input: { clinicId } }, { id, franchiseName }) => ({
      summary: `${clinicId ? 'Accepted' : 'Declined'} the request to join ${franchiseName}`,
      recordId: id,
      clinicId: clinicId ?? undefined,
    }),
  }),

  handleCommand(associateClinic, {
    access: atClinic('Network'),
    run: async (context) => ({
      ...context.clinic,
      franchise: await associate(context, context.clinic, context.input.franchiseId),
    }),
    audit: (_, { id, name, franchise }) => ({
      summary: `Associated ${name} with ${franchise.name}`,
      recordId: id,
      clinicId: id,
    }),
  }),

  handleCommand(endAssociation, {
    access: atClinic('Business'),
    run: async (context) => ({ ...context.clinic, franchise: await dissociate(context, context.clinic) }),
    audit: (_, { id, name, franchise }) => ({
      summary: `Ended the association of ${name} with ${franchise.name}`,
      recordId: id,
      clinicId: id,
    }),
  }),

  handleQuery(getClinicFranchise, {
    access: memberOrHolding('Clinic'),
    async run({ db, input }) {
      const franchise = await franchiseOf(db, await readClinic(db, input.clinicId));
      return { isFranchise: franchise !== null, franchise };
    },
  }),
];
