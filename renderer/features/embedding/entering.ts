import { fillPath, queryString } from '#shared/api/request.ts';
import { getApproval } from '#shared/approvals/contract.ts';
import { myDetails, signIn, type User } from '#shared/auth/contract.ts';
import { hasStatus } from '../../app/api-error.ts';
import { api } from '../../app/api.ts';
import { noteCurrentUser, USER_KEY } from '../../app/current-user.ts';
import { queryClient } from '../../app/query-client.ts';
import { endSignIn } from '../../app/session.ts';
import { clearStorage, readStoredUserId } from '../../app/storage.ts';

const AREA = '/org-owner';
const PAGES = new Set(['checkout', 'compliance', 'resources']);

/** An order that waits for approval is still at the checkout. One that has been placed has its own page. */
async function pageOfOrder(id: string): Promise<string> {
  const [request] = await Promise.allSettled([api(getApproval, { id })]);
  return fillPath(request.status === 'fulfilled' ? '/checkout/:id' : '/orders/:id', { id });
}

async function destinationOf(search: URLSearchParams): Promise<string> {
  const { orderId, productId, page = '', clinic } = Object.fromEntries(search);
  if (orderId) return AREA + (await pageOfOrder(orderId));
  const path = productId
    ? fillPath('product/:productId', { productId })
    : (PAGES.has(page) && page) || 'shop';
  return `${AREA}/${path}${queryString({ clinic })}`;
}

/** Signs in with the secret in a frame's address, and answers where to go. */
export async function enterFrame(search: URLSearchParams, code: string): Promise<string> {
  const [userId, secret] = [search.get('userId') ?? '', search.get('secret') ?? ''];
  if (!secret) throw new Error('The address of this frame has no secret. Tell whoever runs this site.');
  const present = queryClient.getQueryData<User | null>(USER_KEY);
  if (present && present.id !== userId) await endSignIn();
  if (readStoredUserId() !== userId) clearStorage();

  await api(signIn, { userId, secret, code });
  // Asked again, since a browser can accept the sign-in and still drop its cookie.
  const user = await api(myDetails, {}).catch((error: unknown) => {
    if (!hasStatus(error, 401)) throw error;
    throw new Error('This browser does not let the shop keep a sign-in inside another site.');
  });
  queryClient.setQueryData(USER_KEY, noteCurrentUser(user));
  return destinationOf(search);
}
