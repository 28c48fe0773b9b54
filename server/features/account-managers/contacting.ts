import { searchTextOf } from '#shared/values/text.ts';
import type { Change, RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { found } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { tellOfContact } from '../hubspot/telling.ts';
import { readInstallation } from '../installation/installation.ts';
import { sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { networkHoldersOf } from '../notifications/recipients.ts';
import { findManagerOf } from './managers.ts';

/** Logs a member's message and mails it. With no manager it goes to the network's own address and bells. */
export async function writeToManager(
  work: Change & RootChange & { actor: Actor },
  { subject, message }: { subject: string; message: string },
): Promise<string> {
  const { tx, root, actor, now } = work;
  const organization = found(
    await tx
      .selectFrom('organizations')
      .select(['id', 'name'])
      .where('id', '=', actor.organizationId)
      .executeTakeFirst(),
    'organisation',
  );
  const manager = await findManagerOf(tx, organization.id);
  const id = newId();
  await tx
    .insertInto('managerContacts')
    .values({
      id,
      subject,
      message,
      managerId: manager?.id,
      organizationId: organization.id,
      senderName: actor.name,
      senderEmail: actor.email,
      searchText: searchTextOf(manager?.name ?? '', organization.name, actor.name, subject, message),
      createdAt: now,
    })
    .execute();

  await tellOfContact(work, id, organization, manager?.email ?? '');

  const sender = { person: actor.name, organization: organization.name };
  const { email } = manager ?? (await readInstallation(tx)).seller;
  if (email)
    await sendMail(work, email, 'contactRequest', { ...sender, email: actor.email, subject, message });
  if (!manager) {
    const admins = await networkHoldersOf(root, 'Network');
    await notify(work, admins, 'contactUnassigned', sender, 'contact-account-manager-log');
  }
  return id;
}
