/** The words that each message has now: someone's own, or else the default. */
import { type Channel, type Message, MESSAGE_CATALOGUE } from '#shared/messages/catalogue.ts';
import type { MessageTemplate } from '#shared/messages/contract.ts';
import { spellVariables, type Template } from '#shared/messages/templates.ts';
import type { Work } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';

type Row = Tables['messageTemplates'];

/** The version of a message that has no row. */
const FIRST_VERSION = 1;

export function findMessage(channel: Channel, key: 'id' | 'name', value: string): Message {
  return found(
    MESSAGE_CATALOGUE[channel].find((message) => message[key] === value),
    'template',
  );
}

function ownWordsOf(row: Row | undefined): Template | undefined {
  return row?.subject && row.body ? { subject: row.subject, body: row.body } : undefined;
}

function findRow(db: Db, { channel, name }: Message): Promise<Row | undefined> {
  return db
    .selectFrom('messageTemplates')
    .selectAll()
    .where((row) => row.and({ channel, name }))
    .executeTakeFirst();
}

export async function readWords(db: Db, message: Message): Promise<Template> {
  return ownWordsOf(await findRow(db, message)) ?? message.standard;
}

export async function readNetworkName(db: Db): Promise<string> {
  return (await readInstallation(db)).seller.name;
}

function describe(message: Message, row: Row | undefined, network: string): MessageTemplate {
  const own = ownWordsOf(row);
  return {
    ...message,
    ...spellVariables(own ?? message.standard),
    standard: spellVariables(message.standard),
    variables: message.variables.map((each) =>
      each.name === 'network' ? { ...each, sample: network } : each,
    ),
    change: row && own ? { byName: row.changedByName, at: row.changedAt } : null,
    version: row?.version ?? FIRST_VERSION,
  };
}

export async function readTemplate(db: Db, message: Message): Promise<MessageTemplate> {
  return describe(message, await findRow(db, message), await readNetworkName(db));
}

export async function readTemplates(db: Db, channel: Channel): Promise<MessageTemplate[]> {
  const rows = await db.selectFrom('messageTemplates').selectAll().where('channel', '=', channel).execute();
  const byName = new Map(rows.map((row) => [row.name, row]));
  const network = await readNetworkName(db);
  return MESSAGE_CATALOGUE[channel].map((message) => describe(message, byName.get(message.name), network));
}

/** Words that equal the default are not kept, so that the message goes on following the default. */
export async function reword(
  { tx, now, actor }: Work,
  { channel, name, standard }: Message,
  words: Template,
  version: number,
): Promise<void> {
  const [given, usual] = [spellVariables(words), spellVariables(standard)];
  const isStandard = given.subject === usual.subject && given.body === usual.body;
  const columns = {
    ...(isStandard ? { subject: null, body: null } : given),
    changedByName: actor.name,
    changedAt: now,
  };
  const saved = await tx
    .insertInto('messageTemplates')
    .values({ channel, name, ...columns, version: FIRST_VERSION + 1 })
    .onConflict((clash) =>
      clash
        .columns(['channel', 'name'])
        .doUpdateSet((row) => ({ ...columns, version: row('messageTemplates.version', '+', 1) })),
    )
    .returning('version')
    .executeTakeFirstOrThrow();
  if (saved.version !== version + 1)
    throw conflict(
      'stale',
      'This template changed while you were editing, so nothing was saved. Open it again to see what is new.',
    );
}
