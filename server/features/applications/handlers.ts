import type { z } from 'zod';
import { ROLES } from '#shared/access/roles.ts';
import {
  APPLICATION_KINDS,
  APPLICATION_STATUS_LABELS,
  applicationsCsv,
  apply,
  checkEmailAvailability,
  decideApplication,
  getApplication,
  listApplications,
} from '#shared/applications/contract.ts';
import { MESSAGES } from '#shared/constants.ts';
import { registrationNumberProblem } from '#shared/credentials/rules.ts';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import { fullName } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { anyone, holding, holds } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict, invalid, refuseIfAny } from '../../refusal.ts';
import { ration } from '../auth/guessing.ts';
import { hashPassword } from '../auth/passwords.ts';
import { checkAddress, todayOf } from '../clinics/clinics.ts';
import { readInstallation } from '../installation/installation.ts';
import { acknowledge, mailLink } from '../links/links.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { sendMail } from '../mail/outbox.ts';
import { checkedTaxNumber } from '../organizations/organizations.ts';
import { vouches } from '../people/authority.ts';
import { referrerOf } from '../referrals/codes.ts';
import {
  addApplication,
  isAddressTaken,
  readApplication,
  requireOpenRegistration,
  toApplication,
} from './applications.ts';
import { approve, reject, tellNetwork } from './deciding.ts';

const REQUIRED = 'This is required.';

/** The columns of an application, with what its kind needs checked and what it does not need left out. */
async function checked(
  db: Db,
  input: z.output<typeof apply.input>,
  now: string,
): Promise<Parameters<typeof addApplication>[1]> {
  const {
    kind,
    firstName,
    lastName,
    email,
    phone,
    businessName,
    registrationNumber,
    registrationExpiresOn,
    clinic,
  } = input;
  const { role, hasBusiness, hasClinic } = APPLICATION_KINDS[kind];
  const { isPractitioner } = ROLES[role];
  const numberProblem =
    isPractitioner && registrationNumberProblem((await readInstallation(db)).region, registrationNumber);
  refuseIfAny({
    ...(hasBusiness && !businessName && { businessName: REQUIRED }),
    ...(hasClinic && !clinic && { clinic: REQUIRED }),
    ...(numberProblem && { registrationNumber: numberProblem }),
    ...(isPractitioner && !registrationExpiresOn && { registrationExpiresOn: REQUIRED }),
  });
  if (isPractitioner && registrationExpiresOn && registrationExpiresOn < (await todayOf(db, now)))
    throw invalid({ registrationExpiresOn: 'This registration has expired. Apply once it is renewed.' });
  if (hasClinic && clinic) await checkAddress(db, clinic, 'clinic');

  return {
    kind,
    status: 'unverified',
    firstName,
    lastName,
    email,
    phone,
    businessName: hasBusiness ? businessName : '',
    ...(hasBusiness && { taxNumber: await checkedTaxNumber(db, input.taxNumber) }),
    ...(hasClinic && { clinic: JSON.stringify(clinic) }),
    ...(isPractitioner && {
      registrationNumber: compactIdentifier(registrationNumber),
      registrationExpiresOn,
    }),
  };
}

export const applicationHandlers: Handler[] = [
  handleCommand(apply, {
    access: anyone,
    async prepare(context) {
      const { db, input } = context;
      await requireOpenRegistration(db);
      const columns = await checked(db, input, context.now);
      await ration(context, input.email);
      const referrerId = await referrerOf(db, input.referralCode);
      return { ...columns, referrerId, passwordHash: await hashPassword(input.password) };
    },
    async run(context, columns) {
      const { email, firstName } = columns;
      if (await isAddressTaken(context.root, email)) await sendMail(context, email, 'alreadyRegistered', {});
      else {
        const application = await addApplication(context, columns);
        const { id } = application;
        // With no mail server it can never be confirmed, so the network must look at it as it is.
        if (!(await hasMailServer(context.root))) await tellNetwork(context, application);
        await mailLink(
          context,
          { purpose: 'verifyApplication', subjectId: id, email },
          'verifyEmail',
          (link) => ({ ...link, firstName }),
        );
      }
      return acknowledge(context.root, email);
    },
    audit: ({ input }) => ({
      summary: `${input.email} applied to join as ${APPLICATION_KINDS[input.kind].label}`,
    }),
  }),

  handleQuery(checkEmailAvailability, {
    access: anyone,
    async run(context) {
      await ration(context);
      return { isAvailable: !(await isAddressTaken(context.db, context.input.email)) };
    },
  }),

  ...handleList(listApplications, applicationsCsv, {
    access: holding('Network'),
    async read({ db, input }) {
      let applications = db.selectFrom('applications').selectAll().where(matches('searchText', input.search));
      if (input.status) applications = applications.where('status', '=', input.status);
      const page = await readPage(applications, input, [
        input.sort === 'name' ? 'searchText' : 'createdAt',
        'id',
      ]);
      return { ...page, items: page.items.map(toApplication) };
    },
    title: 'applications',
    columns: {
      Name: fullName,
      Email: (application) => application.email,
      Kind: (application) => APPLICATION_KINDS[application.kind].label,
      Business: (application) => application.businessName,
      Status: (application) => APPLICATION_STATUS_LABELS[application.status],
      'Decided by': (application) => application.decidedByName,
      'Started (UTC)': (application) => application.createdAt,
    },
  }),

  handleQuery(getApplication, {
    access: holding('Network'),
    async run({ db, input }) {
      const application = await readApplication(db, input.id);
      const { referrerId } = application;
      const referrer =
        referrerId &&
        (await db.selectFrom('users').selectAll().where('id', '=', referrerId).executeTakeFirst());
      return { ...application, referrerName: referrer ? fullName(referrer) : '' };
    },
  }),

  handleCommand(decideApplication, {
    access: holding('Network'),
    async run(context) {
      const {
        tx,
        actor,
        input: { id, action, reason },
      } = context;
      const application = await readApplication(tx, id);
      if (!application.actions.includes(action))
        throw conflict(
          'not_open',
          `This application cannot be decided so. It is: ${APPLICATION_STATUS_LABELS[application.status]}.`,
        );
      await (action === 'approve'
        ? approve(
            context,
            { ...application, isEmailVerified: application.isEmailVerified || vouches(actor) },
            {
              byName: actor.name,
              checksRegistration: holds(actor, 'Review'),
            },
          )
        : reject(context, application, actor.name, reason || MESSAGES.noReason));
      return application;
    },
    audit: ({ input }, { id, email }) => ({
      summary: `${input.action === 'approve' ? 'Approved' : 'Rejected'} the application of ${email}`,
      recordId: id,
    }),
  }),
];
