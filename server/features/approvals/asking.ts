import { formatMoney } from '#shared/values/money.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootWork, Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { newId } from '../../db/database.ts';
import { conflict, found } from '../../refusal.ts';
import type { Quote } from '../cart/quote.ts';
import { mailLink } from '../links/links.ts';
import { notify } from '../notifications/notify.ts';
import { readApprovers } from './approvers.ts';
import { fingerprintOf } from './orderable.ts';

/** Keeps the lines as they are asked for, and tells the chosen doctor or all of them. */
export async function askForApproval(
  work: Work & RootWork,
  quote: Quote,
  { note, approverId }: { note: string; approverId: string | null },
): Promise<string> {
  const { tx, root, actor, now } = work;
  const { clinic, lines, voucher, totals } = quote;
  const all = await readApprovers(root, clinic.id, quote.today);
  const doctors = approverId
    ? [
        found(
          all.find(({ id }) => id === approverId),
          'doctor',
        ),
      ]
    : all;
  if (doctors.length === 0)
    throw conflict(
      'no_doctor',
      `${clinic.name} has no doctor with a current registration. Ask its owner to assign one. Your cart is kept.`,
    );

  const [id, number] = [newId(), await takeNumber(tx, 'request')];
  await tx
    .insertInto('approvals')
    .values({
      id,
      number,
      ...totals,
      clinicId: clinic.id,
      status: 'pending',
      requestedAt: now,
      requestedById: actor.id,
      requestedByName: actor.name,
      note,
      voucherId: voucher?.id ?? null,
      voucherCode: voucher?.code ?? '',
      searchText: searchTextOf(number, clinic.name, actor.name, ...lines.map(({ item }) => item.title)),
    })
    .execute();
  const rows = lines.map(({ item, unitPrice, net, voucherDiscount }) => ({
    id: newId(),
    approvalId: id,
    clinicId: clinic.id,
    storeProductId: item.id,
    name:
      item.contents.length > 0
        ? `${item.title} (${item.contents.map((pack) => `${pack.quantity} x ${pack.name}`).join('; ')})`
        : item.title,
    packs: fingerprintOf(item),
    isPrescriptionOnly: item.isPrescriptionOnly,
    quantity: item.quantity,
    unitPrice,
    net: net + voucherDiscount,
  }));
  await tx.insertInto('approvalLines').values(rows).execute();

  const values = {
    person: actor.name,
    clinic: clinic.name,
    total: formatMoney(totals.total),
    lines: rows.map(({ quantity, name }) => `${quantity} x ${name}`).join('\n'),
  };
  for (const { email, firstName } of doctors)
    await mailLink(
      work,
      { purpose: 'orderApproval', subjectId: id, email },
      'approvalRequest',
      ({ link, life }) => ({
        life,
        approveLink: `${link}&decision=approved`,
        rejectLink: `${link}&decision=rejected`,
        ...values,
        firstName,
      }),
    );
  await notify(work, doctors, 'approvalRequest', values, `checkout/${id}`);
  return id;
}
