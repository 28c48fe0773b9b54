/** What is waiting for one person, worked out from the records themselves, so that it is never stale. */
import { ROLES, rolesWhere } from '#shared/access/roles.ts';
import { CREDENTIAL_LABELS, describeExpiry, stateOn } from '#shared/credentials/rules.ts';
import type { Task } from '#shared/notices/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { holds } from '../../http/access.ts';
import { readRequestsFor } from '../associations/associations.ts';
import { readBackupWarning } from '../backups/plan.ts';
import { todayOf } from '../clinics/clinics.ts';
import { countFailing } from '../mail/failing.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { countMatching } from '../people/directory.ts';
import { readPreferences } from '../settings/settings.ts';
import { moneyTasks } from './money-tasks.ts';
import { patientTasks } from './patient-tasks.ts';
import { shopTasks } from './shop-tasks.ts';
import { stockTasks } from './stock-tasks.ts';
import { type Asking, task } from './task.ts';

async function requestsToMe({ root, actor, now }: Asking): Promise<Task[]> {
  if (!actor.isEmailVerified)
    return [
      task(
        'Confirm your email address',
        'Until then, invitations and requests sent to it do not show here.',
        'profile',
      ),
    ];
  const invitations = await root
    .selectFrom('invitations')
    .selectAll()
    .where((row) => row.and({ email: actor.email, status: 'pending' }))
    .where('expiresAt', '>', now)
    .execute();
  const associations = await readRequestsFor(root, actor);
  return [
    ...invitations.map(({ id, place, role, invitedByName }) =>
      task(
        `${place} asks you to join`,
        `From ${invitedByName}. Your role: ${ROLES[role].label}.`,
        `join-requests/${id}`,
      ),
    ),
    ...associations.map(({ franchiseName }) =>
      task(`${franchiseName} asks your clinic to join it`, 'Accept or decline.', 'associations'),
    ),
  ];
}

async function myCredentials({ db, actor, now }: Asking): Promise<Task[]> {
  if (!ROLES[actor.role].isPractitioner) return [];
  const today = await todayOf(db, now);
  const credentials = await db.selectFrom('credentials').selectAll().where('userId', '=', actor.id).execute();
  const pending = await db
    .selectFrom('profileChanges')
    .select('credentialId')
    .where((row) => row.and({ userId: actor.id, status: 'pending' }))
    .where('credentialId', 'is not', null)
    .execute();

  const tasks = credentials.flatMap(({ id, kind, name, expiresOn }) => {
    const state = stateOn(today, expiresOn);
    if (expiresOn === null || state === 'current') return [];
    const isRenewed = pending.some(({ credentialId }) => credentialId === id);
    const title = `Your ${CREDENTIAL_LABELS[kind].toLowerCase()} ${describeExpiry(today, expiresOn)}`;
    const next = isRenewed ? 'Your change is waiting for review.' : 'Enter the renewal once it is done.';
    return [task(title, `${name}. ${next}`, 'credentials', state === 'expired')];
  });
  if (credentials.some(({ kind }) => kind === 'registration')) return tasks;
  const registering =
    pending.length > 0
      ? task(
          'Your credentials are waiting for review',
          'They count once the network has approved them.',
          'credentials',
        )
      : task('Add your registration', 'Enter its number and the date that it expires.', 'credentials');
  return [...tasks, registering];
}

async function staffMatters({ db, actor, now }: Asking): Promise<Task[]> {
  const today = await todayOf(db, now);
  const lapsing = holds(actor, 'Staff') ? await countMatching(db, 'lapsing', today) : 0;
  const toReview = holds(actor, 'Review') ? await countMatching(db, 'toReview', today) : 0;
  return [
    lapsing > 0 &&
      task(
        `Credentials to chase for ${countOf(lapsing, 'practitioner')}`,
        'Missing, not yet reviewed, expired or expiring soon.',
        'staff?filter=lapsing',
      ),
    toReview > 0 &&
      task(
        `${countOf(toReview, 'profile')} to review`,
        'Approve or reject their changes.',
        'staff?filter=toReview',
      ),
  ].filter((each) => each !== false);
}

async function incompleteClinics({ db, actor }: Asking): Promise<Task[]> {
  if (!holds(actor, 'Business')) return [];
  const clinics = await db
    .selectFrom('clinics')
    .select(['id', 'name'])
    .where('street', '=', '')
    .where('closedAt', 'is', null)
    .execute();
  return clinics.map(({ id, name }) =>
    task(`${name} has no address`, 'It cannot order until its details are complete.', `clinics/${id}/edit`),
  );
}

/** An owner is never shown the link, since opening it proves the address. Sending it again makes it the admin's own. */
async function invitationsToPassOn({ db, now }: Asking): Promise<Task[]> {
  const admins = db
    .selectFrom('memberships')
    .select('userId')
    .where(
      'role',
      'in',
      rolesWhere(({ reach }) => reach === 'network'),
    );
  const unsent = await db
    .selectFrom('invitations')
    .select('id')
    .where('status', '=', 'pending')
    .where('invitedById', 'not in', admins)
    .where('expiresAt', '>', now)
    .execute();
  if (unsent.length === 0) return [];
  const detail = 'There is no mail server. Choose Send again, and hand over the link.';
  return [task(`${countOf(unsent.length, 'invitation')} to pass on`, detail, 'invitations')];
}

async function networkMatters(asking: Asking): Promise<Task[]> {
  const { db, actor } = asking;
  const tasks: Task[] = [];
  if (holds(actor, 'Network')) {
    const waiting = await db
      .selectFrom('applications')
      .select('id')
      .where('status', 'in', (await hasMailServer(db)) ? ['pending'] : ['pending', 'unverified'])
      .execute();
    if (waiting.length > 0)
      tasks.push(
        task(
          `${countOf(waiting.length, 'application')} to decide`,
          'Businesses and practitioners who ask to join.',
          'applications',
        ),
      );
  }
  if (!holds(actor, 'Mail', 'Settings')) return tasks;

  if (!(await hasMailServer(db))) tasks.push(...(await invitationsToPassOn(asking)));
  else if (!(await readPreferences(db)).publicUrl)
    tasks.push(
      task(
        'Set the public address',
        'Until then, people must paste each mailed link into the app.',
        'settings',
      ),
    );
  // A single failure is often only a mail server that asks to be tried later.
  const failing = await countFailing(db, 2);
  if (failing > 0)
    tasks.push(
      task(
        `${countOf(failing, 'email')} could not be sent`,
        'See why, and send again.',
        'outbox?status=failing',
        true,
      ),
    );
  return tasks;
}

async function backups({ root, actor, services }: Asking): Promise<Task[]> {
  const warning = holds(actor, 'Settings', 'Admins') && (await readBackupWarning(root, services));
  return warning ? [task(warning, 'Open Backups to put it right.', 'settings/backups', true)] : [];
}

export async function readTasks(asking: Asking): Promise<Task[]> {
  const sources = [
    patientTasks,
    requestsToMe,
    myCredentials,
    staffMatters,
    incompleteClinics,
    stockTasks,
    shopTasks,
    moneyTasks,
    networkMatters,
    backups,
  ];
  const tasks = await Promise.all(sources.map((source) => source(asking)));
  return tasks.flat().toSorted((one, other) => Number(other.isUrgent) - Number(one.isUrgent));
}
