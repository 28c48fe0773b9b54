import { ROLES } from '#shared/access/roles.ts';
import type { Task } from '#shared/notices/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { countOf } from '#shared/values/text.ts';
import { holds } from '../../http/access.ts';
import { selectApprovals } from '../approvals/requests.ts';
import { productsOnSale } from '../catalogue/products.ts';
import { isStillToShip } from '../fulfilment/shipments.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { type Asking, task } from './task.ts';

async function toApprove({ db, actor }: Asking): Promise<Task[]> {
  if (!ROLES[actor.role].prescribes) return [];
  const pending = await selectApprovals(db)
    .where('approvals.status', '=', 'pending')
    .orderBy('approvals.id')
    .execute();
  return pending.map(({ id, requestedByName, clinicName, total }) =>
    task(
      `${requestedByName} asks you to approve an order`,
      `${formatMoney(total)} for ${clinicName}.`,
      `checkout/${id}`,
    ),
  );
}

/** Only those that can be put right: a line whose product is gone would otherwise wait for ever. */
async function myFailedLines({ db, actor }: Asking): Promise<Task[]> {
  if (!holds(actor, 'Shop')) return [];
  const failed = db
    .selectFrom('approvalLines')
    .select('approvalId')
    .where('orderId', 'is', null)
    .where('isMoved', '=', false)
    .where('storeProductId', 'in', productsOnSale(db).select('storeProducts.id'));
  const requests = await selectApprovals(db)
    .where((row) => row.and({ 'approvals.status': 'approved', 'approvals.requestedById': actor.id }))
    .where('approvals.id', 'in', failed)
    .execute();
  return requests.map(({ id, number, failedCount }) =>
    task(
      `${countOf(failedCount, 'approved line')} could not be ordered`,
      `See why in request ${number}.`,
      `checkout/${id}`,
    ),
  );
}

async function toShip({ db, root, actor }: Asking): Promise<Task[]> {
  if (!holds(actor, 'Fulfilment')) return [];
  const parts = await db.selectFrom('orderParts').select('orderId').distinct().where(isStillToShip).execute();
  if (parts.length === 0) return [];
  const next = (await hasMailServer(root))
    ? 'Add the tracking as each leaves its supplier.'
    : 'With no mail server, suppliers are not told. Pass each order on yourself.';
  return [task(`${countOf(parts.length, 'order')} to ship`, next, 'store/orders')];
}

async function toAnswer({ db, actor }: Asking): Promise<Task[]> {
  if (!holds(actor, 'Catalogue')) return [];
  const waiting = await db.selectFrom('enquiries').select('id').where('answer', '=', '').execute();
  if (waiting.length === 0) return [];
  return [
    task(
      `${countOf(waiting.length, 'enquiry', 'enquiries')} to answer`,
      'Questions from clinics about products.',
      'store/enquiries?filter=waiting',
    ),
  ];
}

export async function shopTasks(asking: Asking): Promise<Task[]> {
  return (
    await Promise.all([toApprove, myFailedLines, toShip, toAnswer].map((source) => source(asking)))
  ).flat();
}
