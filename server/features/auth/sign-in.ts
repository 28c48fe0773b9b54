import { MESSAGES } from '#shared/constants.ts';
import { invalid, type Refusal, refuse } from '../../refusal.ts';
import { checkSecondStep, type SecondStep } from '../security/two-step.ts';
import { type Account, findAccount } from './credentials.ts';
import { type Guesser, passwordOf, throttled } from './guessing.ts';
import { verifyPassword } from './passwords.ts';

const REQUIRED = 'This is required.';

export const invalidLogin = (): Refusal => refuse(401, 'invalid_login', MESSAGES.invalidLogin);

/** Someone whose application still waits is told so, but only once they have proved both the address and the password. */
export async function checkSignIn(
  guesser: Guesser,
  { email, password, code }: { email?: string; password?: string; code: string },
): Promise<{ account: Account; secondStep: SecondStep | undefined }> {
  if (!email || !password)
    throw invalid({ ...(!email && { email: REQUIRED }), ...(!password && { password: REQUIRED }) });
  const match = await throttled(guesser, passwordOf(email), async () => {
    const account = await findAccount(guesser, email);
    const application = await guesser.services.database.read
      .selectFrom('applications')
      .select(['status', 'passwordHash'])
      .where('email', '=', email)
      .where('status', '=', 'pending')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    const candidate = account ?? application;
    return (await verifyPassword(password, candidate?.passwordHash ?? undefined)) ? candidate : undefined;
  });

  if (!match) throw invalidLogin();
  if ('status' in match)
    throw refuse(
      403,
      'application_waiting',
      'Your application is waiting for approval. We will email you once it is decided.',
    );
  return { account: match, secondStep: await checkSecondStep(guesser, match.id, code) };
}
