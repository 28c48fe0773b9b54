/** Publishes the demo's library, and fills its community and its referrals. */
import { buffer } from 'node:stream/consumers';
import { type ArticleDetails, BLANK_ARTICLE, detailsOf } from '#shared/articles/article.ts';
import { DURATION, PRIMARY_COLOUR } from '#shared/constants.ts';
import { addDays, addMilliseconds, fromWallClock } from '#shared/values/dates.ts';
import type { Person } from '../context.ts';
import { type Db, newId } from '../db/database.ts';
import { addApplication } from '../features/applications/applications.ts';
import { markAsContent } from '../features/articles/files.ts';
import { addArticle } from '../features/articles/writing.ts';
import { findUser, type UserRow } from '../features/people/accounts.ts';
import { giveReferralCode } from '../features/referrals/codes.ts';
import { found } from '../refusal.ts';
import { demoEmail } from './accounts.ts';
import { type DemoArticle, LIBRARY } from './library.ts';
import { type DrawnFile, ROOM_VIDEO, sceneFor } from './scenes.ts';

interface Publishing {
  root: Db;
  now: string;
  today: string;
  author: Person;
  files: Map<string, Uint8Array>;
}

const LISTINGS = {
  nurse: ['Harbourlight Bondi Junction', 'Ask me about setting up a drug book.'],
  doctor: ['Sydney and Canberra', 'Happy to talk to doctors who are new to overseeing clinics.'],
  'org-owner': ['Harbourlight', 'We have grown from one room to several clinics.'],
  'derma-specialist': ['', 'Skin first.'],
};

async function handoutOf(title: string, steps: string[]): Promise<DrawnFile> {
  const { default: Document } = await import('pdfkit');
  const { FONTS } = await import('../documents/fonts.ts');
  const pdf = new Document({
    size: 'A5',
    layout: 'landscape',
    margin: 48,
    font: FONTS.Inter.normal,
    info: { Title: title },
  });
  pdf.fontSize(20).fillColor(PRIMARY_COLOUR).text(title).moveDown();
  pdf.fontSize(12).fillColor('black');
  for (const [index, step] of steps.entries()) pdf.text(`${index + 1}.  ${step}`).moveDown(0.6);
  pdf.moveDown().fontSize(9).text('A sample for the demo. It is not clinical advice.').end();
  return { contentType: 'application/pdf', extension: 'pdf', bytes: await buffer(pdf) };
}

async function keep(
  { root, now, author, files }: Publishing,
  title: string,
  file: DrawnFile,
): Promise<{ id: string }> {
  const { contentType, extension, bytes } = file;
  const id = newId();
  await root
    .insertInto('files')
    .values({
      id,
      name: `${title}.${extension}`,
      contentType,
      size: bytes.length,
      uploadedById: author.id,
      createdAt: now,
    })
    .execute();
  await markAsContent(root, id);
  files.set(id, bytes);
  return { id };
}

async function detailsFor(publishing: Publishing, article: DemoArticle): Promise<ArticleDetails> {
  const { kind, title, steps, hasVideo, scene, when, timeZone } = article;
  const details = { ...BLANK_ARTICLE, ...article };
  if (scene !== undefined) details.picture = await keep(publishing, title, sceneFor(scene, 0));
  if (steps) details.attachment = await keep(publishing, title, await handoutOf(title, steps));
  if (hasVideo) details.attachment = await keep(publishing, title, ROOM_VIDEO);
  if (when && timeZone) {
    const [days, from, to] = when;
    const at = (time: string): string | null =>
      fromWallClock(`${addDays(publishing.today, days)}T${time}`, timeZone) ?? null;
    [details.startsAt, details.endsAt] = [at(from), at(to)];
  }
  return detailsOf(kind, details);
}

const demoUser = async (root: Db, handle: string): Promise<UserRow> =>
  found(await findUser(root, demoEmail(handle)), 'demo account');

async function gatherPeople({ root, now, author }: Publishing): Promise<void> {
  for (const [handle, [place = '', about = '']] of Object.entries(LISTINGS)) {
    const { id: userId } = await demoUser(root, handle);
    await giveReferralCode(root, userId);
    await root
      .insertInto('communityMembers')
      .values({ id: newId(), userId, place, about, showsEmail: handle !== 'doctor', createdAt: now })
      .execute();
  }
  const { id: referrerId } = await demoUser(root, 'nurse');
  await root.updateTable('applications').set({ referrerId }).where('status', '=', 'pending').execute();
  const { firstName, lastName, email, createdAt } = await demoUser(root, 'derma-specialist');
  await addApplication(
    { root, now: createdAt },
    {
      kind: 'clinic',
      status: 'approved',
      firstName,
      lastName,
      email,
      businessName: '',
      referrerId,
      decidedByName: author.name,
    },
  );
}

export async function publishContent(publishing: Publishing): Promise<void> {
  const { root, now, author } = publishing;
  for (const [index, article] of LIBRARY.entries()) {
    const written = addMilliseconds(now, (index - LIBRARY.length) * DURATION.day);
    const details = await detailsFor(publishing, article);
    await addArticle({ root, now: written }, { ...article, authorName: author.name }, details);
  }
  await gatherPeople(publishing);
}
