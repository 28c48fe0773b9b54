import { fullName } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { writeAudit } from '../audit/audit.ts';
import { issueLink } from '../links/links.ts';
import { stopTwoStepFor } from '../security/two-step.ts';

/** For whoever can run commands on the server. Answers a link that sets a new password. */
export async function rescueAccount(change: RootChange, typedEmail: string): Promise<string> {
  const { root, now } = change;
  const email = typedEmail.trim().toLowerCase();
  const user = await root.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
  if (!user) throw new Error(`Nobody signs in with ${email}.`);

  await stopTwoStepFor(root, user.id);
  await writeAudit(
    root,
    'command line',
    { actor: undefined, address: '', now },
    { summary: `Made a password link for ${fullName(user)} at the command line`, recordId: user.id },
  );
  const link = await issueLink(change, {
    purpose: 'resetPassword',
    subjectId: user.id,
    email,
    provesAddress: true,
  });
  return link.address;
}
