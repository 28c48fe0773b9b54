import type {
  CredentialDetails,
  Credentials,
  ProfileChange,
  ShownCredential,
} from '#shared/credentials/contract.ts';
import { CredentialKind, stateOn } from '#shared/credentials/rules.ts';
import type { Db } from '../../db/database.ts';
import { todayOf } from '../clinics/clinics.ts';
import { describeFile, type Signer } from '../files/files.ts';
import type { UserRow } from '../people/accounts.ts';
import { editOf, readPending } from './changes.ts';

export async function describeCredentials(signer: Signer, db: Db, person: UserRow): Promise<Credentials> {
  const today = await todayOf(db, signer.now);
  const rows = await db
    .selectFrom('credentials')
    .selectAll()
    .where('userId', '=', person.id)
    .orderBy('id')
    .execute();
  const pending = await readPending(db, person.id);
  const documentIds = [...rows, ...pending].map(({ documentId }) => documentId).filter((id) => id !== null);
  const files =
    documentIds.length > 0
      ? await db.selectFrom('files').select(['id', 'name']).where('id', 'in', documentIds).execute()
      : [];

  const show = (details: CredentialDetails): ShownCredential => {
    const file = files.find(({ id }) => id === details.documentId);
    return { ...details, document: file ? describeFile(signer, file) : null };
  };
  const changes = pending.map((row): ProfileChange => {
    const edit = editOf(row);
    if (edit.credentialId === null) return { ...row, subject: 'name', before: person, after: edit.proposed };
    const before = rows.find(({ id }) => id === edit.credentialId);
    return {
      ...row,
      subject: 'credential',
      credentialId: edit.credentialId,
      before: before ? show(before) : null,
      after: edit.proposed && show(edit.proposed),
    };
  });

  const latest = await db
    .selectFrom('profileChanges')
    .selectAll()
    .where('userId', '=', person.id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return {
    credentials: CredentialKind.options
      .flatMap((kind) => rows.filter((row) => row.kind === kind))
      .map((row) => ({ ...show(row), id: row.id, state: stateOn(today, row.expiresOn) })),
    pending: changes,
    lastRejection:
      latest?.status === 'rejected' && latest.decidedAt
        ? { reason: latest.reason, decidedAt: latest.decidedAt }
        : null,
  };
}
