import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import type { Tables } from '../../db/tables/index.ts';
import { connectSmtp, explainFailure, type Letter } from '../../services/smtp.ts';
import { printAftercare } from '../aftercare/sheets.ts';
import { printInvoice, readInvoice } from '../invoices/invoices.ts';
import { printStatement } from '../payouts/statements.ts';
import { printReceipt } from '../till/receipts.ts';
import { findMailServer } from './mail-server.ts';

/** The wait after each failed attempt. When they run out, the message has failed. */
const RETRY_MINUTES = [1, 5, 30, 120, 360, 1440];
/** How long one node has a message to itself. If it dies while sending, another takes over. */
const CLAIM_MS = 5 * DURATION.minute;
const BATCH_SIZE = 20;

type Claimed = Letter & { attempts: number } & Pick<
    Tables['outbox'],
    'secret' | 'invoiceId' | 'aftercareVisitId' | 'reportId' | 'receiptId'
  >;

function claim({ database, clock }: Services, id: string): Promise<Claimed | undefined> {
  const now = clock();
  return database.transact((tx) =>
    tx
      .updateTable('outbox')
      .set((row) => ({
        dueAt: addMilliseconds(now, CLAIM_MS),
        attempts: row('attempts', '+', 1),
        lastError: '',
      }))
      .where((row) => row.and({ id, status: 'waiting' }))
      .where('dueAt', '<=', now)
      .returningAll()
      .executeTakeFirst(),
  );
}

type Outcome = Pick<Tables['outbox'], 'status'> & { lastError: string; dueAt?: string };

/** Once a link is in its owner's mailbox, the outbox has no reason to keep a working copy. */
function withoutSecret({ body, secret }: Claimed): Pick<Claimed, 'body' | 'secret'> {
  return { body: secret ? body.replaceAll(secret, '[removed once sent]') : body, secret: '' };
}

async function attachmentsOf(
  services: Services,
  { invoiceId, aftercareVisitId, reportId, receiptId }: Claimed,
): Promise<Letter['attachments']> {
  const { read } = services.database;
  if (invoiceId) return [await printInvoice(services, await readInvoice(read, { id: invoiceId }))];
  if (reportId) return [await printStatement(services, read, reportId)];
  if (receiptId) return [await printReceipt(services, read, receiptId)];
  return aftercareVisitId ? [await printAftercare(services, read, aftercareVisitId)] : [];
}

async function attempt(services: Services, server: Tables['mailServer'], message: Claimed): Promise<Outcome> {
  const { secrets, clock } = services;
  try {
    const smtp = await connectSmtp({ ...server, password: secrets.decrypt(server.encryptedPassword) });
    await smtp.send({ ...message, attachments: await attachmentsOf(services, message) });
    return { status: 'sent', lastError: '', ...withoutSecret(message) };
  } catch (error) {
    const lastError = explainFailure(error);
    const wait = RETRY_MINUTES[message.attempts - 1];
    if (wait === undefined) return { status: 'failed', lastError };
    return { status: 'waiting', lastError, dueAt: addMilliseconds(clock(), wait * DURATION.minute) };
  }
}

/** Sends what is due, at least once. With no mail server it is kept, so that adding one later sends no stale mail. */
export async function deliverDueMail(services: Services, stopping?: AbortSignal): Promise<void> {
  const { database, clock } = services;
  const due = await database.read
    .selectFrom('outbox')
    .select('id')
    .where('status', '=', 'waiting')
    .where('dueAt', '<=', clock())
    .orderBy('id')
    .limit(BATCH_SIZE)
    .execute();

  for (const { id } of due) {
    if (stopping?.aborted) return;
    const server = await findMailServer(database.read);
    const message = await claim(services, id);
    if (!message) continue;
    const outcome = server
      ? await attempt(services, server, message)
      : { status: 'kept' as const, attempts: 0 };
    await database.transact((tx) => tx.updateTable('outbox').set(outcome).where('id', '=', id).execute());
  }
}
