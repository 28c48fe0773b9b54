import type { Updateable } from 'kysely';
import type { HandOver } from '#shared/links/links.ts';
import {
  getOnboarding,
  inviteBusiness,
  type Onboarding,
  renewOnboardingLink,
  resendOnboardingMail,
  saveBusinessStep,
  saveClinicStep,
  saveOnboardingBank,
  saveSignInStep,
  startOnboarding,
  submitOnboarding,
} from '#shared/onboarding/contract.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { anyone, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, notFound } from '../../refusal.ts';
import {
  addApplication,
  applicantSearchText,
  type ApplicationRecord,
  changeApplication,
  isAddressTaken,
  readApplication,
  requireOpenRegistration,
  toApplication,
} from '../applications/applications.ts';
import { submit } from '../applications/deciding.ts';
import type { AuditNote } from '../audit/audit.ts';
import type { Actor } from '../auth/actor.ts';
import { ration } from '../auth/guessing.ts';
import { hashPassword } from '../auth/passwords.ts';
import { sealAccount } from '../banking/accounts.ts';
import { checkAddress } from '../clinics/clinics.ts';
import { acknowledge, handOver, mailLink, readLink, revokeLinks, spentLink } from '../links/links.ts';
import { sendMail } from '../mail/outbox.ts';
import { checkedTaxNumber } from '../organizations/organizations.ts';
import { vouches } from '../people/authority.ts';
import { findAgreement, requireCurrentAgreement } from '../profile/agreement.ts';
import { referrerOf } from '../referrals/codes.ts';

const STEPS = 3;

async function readByLink(root: Db, token: string, now: string): Promise<ApplicationRecord> {
  const application = await readApplication(
    root,
    (await readLink(root, token, ['onboarding'], now)).subjectId,
  );
  if (application.status !== 'started') throw spentLink();
  return application;
}

async function findLatest(
  root: Db,
  email: string,
  statuses: ApplicationRecord['status'][],
): Promise<ApplicationRecord | undefined> {
  const row = await root
    .selectFrom('applications')
    .selectAll()
    .where('email', '=', email)
    .where('status', 'in', statuses)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return row && toApplication(row);
}

function mailNextLink(
  change: RootChange,
  { id: subjectId, email, firstName, status }: ApplicationRecord,
): Promise<void> {
  const [purpose, template] =
    status === 'started'
      ? (['onboarding', 'onboarding'] as const)
      : (['verifyApplication', 'verifyEmail'] as const);
  return mailLink(change, { purpose, subjectId, email }, template, (link) => ({ ...link, firstName }));
}

async function replaceLink(
  change: RootChange & { actor: Actor },
  application: ApplicationRecord,
): Promise<HandOver> {
  const { id: subjectId, email } = application;
  await revokeLinks(change.root, subjectId);
  await mailNextLink(change, application);
  return handOver(
    change,
    { purpose: 'onboarding', subjectId, email },
    { mayCopy: true, vouches: vouches(change.actor) },
  );
}

function requireStepsDone({ stepsDone }: ApplicationRecord, steps: number): void {
  if (stepsDone < steps) throw conflict('step_missing', `Finish step ${stepsDone + 1} first.`);
}

async function saveStep(
  { root, now }: RootChange,
  token: string,
  step: number,
  columnsFor: (application: ApplicationRecord) => Promise<Updateable<Tables['applications']>>,
): Promise<Onboarding> {
  const application = await readByLink(root, token, now);
  requireStepsDone(application, step - 1);
  const columns = { ...(await columnsFor(application)), stepsDone: Math.max(application.stepsDone, step) };
  return { ...(await changeApplication(root, application, columns)), agreement: await findAgreement(root) };
}

const noteStep = (_: unknown, { id, email }: Onboarding): AuditNote => ({
  summary: `${email} saved a step of onboarding`,
  recordId: id,
});

export const onboardingHandlers: Handler[] = [
  handleCommand(startOnboarding, {
    access: anyone,
    async prepare(context) {
      await requireOpenRegistration(context.db);
      await ration(context, context.input.email);
    },
    async run(context) {
      const {
        root,
        input: { referralCode, ...input },
      } = context;
      const referrerId = await referrerOf(root, referralCode);
      if (await isAddressTaken(root, input.email))
        await sendMail(context, input.email, 'alreadyRegistered', {});
      else {
        const begun = await findLatest(root, input.email, ['started']);
        await mailNextLink(
          context,
          begun ??
            (await addApplication(context, { ...input, referrerId, kind: 'business', status: 'started' })),
        );
      }
      return acknowledge(root, input.email);
    },
    audit: ({ input }) => ({ summary: `${input.email} asked to onboard ${input.businessName}` }),
  }),

  handleCommand(resendOnboardingMail, {
    access: anyone,
    prepare: (context) => ration(context, context.input.email),
    async run(context) {
      const application = await findLatest(context.root, context.input.email, ['started', 'unverified']);
      if (application) await mailNextLink(context, application);
      return acknowledge(context.root, context.input.email);
    },
    audit: ({ input }) => ({ summary: `${input.email} asked for their link again` }),
  }),

  handleCommand(inviteBusiness, {
    access: holding('Network'),
    async run(context) {
      const { root, actor, input } = context;
      if (await isAddressTaken(root, input.email))
        throw conflict(
          'email_taken',
          'This address has an account or an application. For an account, add an organisation and name them as its owner.',
          'email',
        );
      const begun = await findLatest(root, input.email, ['started']);
      const invitedByName = actor.name;
      const application = begun
        ? await changeApplication(root, begun, { invitedByName })
        : await addApplication(context, { ...input, kind: 'business', status: 'started', invitedByName });
      return { id: application.id, ...(await replaceLink(context, application)) };
    },
    audit: ({ input }, { id }) => ({
      summary: `Invited ${input.businessName} (${input.email}) to onboard`,
      recordId: id,
    }),
  }),

  handleCommand(renewOnboardingLink, {
    access: holding('Network'),
    async run(context) {
      const application = await readApplication(context.root, context.input.id);
      if (!application.actions.includes('resend'))
        throw conflict('not_open', 'This business is no longer onboarding.');
      return { ...(await replaceLink(context, application)), application };
    },
    audit: (_, { application }) => ({
      summary: `Renewed the onboarding link of ${application.email}`,
      recordId: application.id,
    }),
  }),

  handleQuery(getOnboarding, {
    access: anyone,
    run: async ({ db, input, now }) => ({
      ...(await readByLink(db, input.token, now)),
      agreement: await findAgreement(db),
    }),
  }),

  handleCommand(saveBusinessStep, {
    access: anyone,
    run: ({ root, now, input: { token, ...details } }) =>
      saveStep({ root, now }, token, 1, async ({ email }) => ({
        ...details,
        taxNumber: await checkedTaxNumber(root, details.taxNumber),
        searchText: applicantSearchText({ ...details, email }),
      })),
    audit: noteStep,
  }),

  handleCommand(saveClinicStep, {
    access: anyone,
    run: ({ root, now, input: { token, ...clinic } }) =>
      saveStep({ root, now }, token, 2, async () => {
        await checkAddress(root, clinic);
        return { clinic: JSON.stringify(clinic) };
      }),
    audit: noteStep,
  }),

  handleCommand(saveOnboardingBank, {
    access: anyone,
    run: ({ root, now, input, services }) =>
      saveStep({ root, now }, input.token, 0, async () => ({
        bankAccount: JSON.stringify(await sealAccount(root, services.secrets, input)),
      })),
    audit: noteStep,
  }),

  handleCommand(saveSignInStep, {
    access: anyone,
    async prepare({ db, input, now }) {
      await readByLink(db, input.token, now);
      return hashPassword(input.password);
    },
    run: ({ root, now, input: { token, agreementId } }, passwordHash) =>
      saveStep({ root, now }, token, STEPS, async () => {
        await requireCurrentAgreement(root, agreementId);
        return { passwordHash, agreementId };
      }),
    audit: noteStep,
  }),

  handleCommand(submitOnboarding, {
    access: anyone,
    async run(context) {
      const application = await readByLink(context.root, context.input.token, context.now);
      if (application.id !== context.input.userId) throw notFound('application');
      requireStepsDone(application, STEPS);
      const { provesAddress } = await readLink(
        context.root,
        context.input.token,
        ['onboarding'],
        context.now,
      );
      const finished = await changeApplication(context.root, application, { isEmailVerified: provesAddress });
      return { ...finished, ...(await submit(context, finished)) };
    },
    audit: (_, { id, email, businessName }) => ({
      summary: `${email} finished onboarding ${businessName}`,
      recordId: id,
    }),
  }),
];
