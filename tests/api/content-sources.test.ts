import { afterEach, beforeAll, expect, test } from 'vitest';
import { readDueSources } from '#server/features/content-sources/copying.ts';
import {
  actOnArticle,
  deleteArticle,
  getArticle,
  listArticles,
  listEvents,
  listManuscripts,
  updateArticle,
} from '#shared/articles/contract.ts';
import { DURATION } from '#shared/constants.ts';
import {
  listContentSources,
  refreshContentSource,
  removeContentSource,
  saveContentSource,
  testContentSource,
} from '#shared/content-sources/contract.ts';
import { findResources } from '#shared/resources/contract.ts';
import { addBusiness } from '../support/builders.ts';
import { Eventbrite, Prismic } from '../support/content-sources.ts';
import { webmBytes } from '../support/evidence.ts';
import { PNG } from '../support/files.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
let nurse, owner;
beforeAll(async () => ({ nurse, owner } = await addBusiness(world)));
afterEach(async () => {
  for (const source of ['prismic', 'eventbrite']) await world.admin.call(removeContentSource, { source });
  await world.database.transact((tx) => tx.deleteFrom('articles').execute());
});

const PICTURE = 'https://images.prismic.io/marsh/door.png?auto=format,compress';
const words = (text, spans = []) => ({ type: 'paragraph', text, spans });
const notice = (title, more) => ({
  title: [{ type: 'heading1', text: title, spans: [] }],
  body: [words('Words.')],
  ...more,
});
const titlesOf = ({ items }) => items.map(({ title }) => title);
const board = async (client = nurse) => titlesOf(await client.call(listArticles, { kind: 'notice' }));

async function connect(Vendor) {
  const vendor = await new Vendor().start();
  await world.admin.call(saveContentSource, vendor.account);
  const { source } = vendor.account;
  vendor.refresh = async () => (await world.admin.call(refreshContentSource, { source })).sources[0];
  return vendor;
}

test("Prismic's documents are copied page by page, cleaned, with their files, and only once", async () => {
  await using prismic = await connect(Prismic);
  prismic.files = {
    '/marsh/door.png': PNG,
    '/marsh/steps.pdf': '%PDF-1.7\n%%EOF\n',
    '/marsh/room.webm': webmBytes(),
  };
  const file = (name) => ({ link_type: 'Media', url: `https://marsh.cdn.prismic.io/marsh/${name}` });
  const link = { start: 0, end: 3, type: 'hyperlink', data: { link_type: 'Web', url: 'javascript:x()' } };
  prismic.publish('a', 'notice', {
    ...notice('Hours'),
    body: [
      words('Not <b>bold</b>', [link]),
      { type: 'image', url: PICTURE, alt: 'Door' },
      { type: 'embed', oembed: { html: '<iframe src="https://a.test"></iframe>' } },
    ],
  });
  prismic.publish('b', 'notice', notice('Owners', { audience: 'Org-owner, franchise', pinned: true }));
  prismic.publish('c', 'protocol', { title: 'Recall', topic: 'Stock', file: file('steps.pdf'), image: {} }, [
    'Compliance',
  ]);
  prismic.publish('d', 'supplier_training', {
    title: 'Film',
    file: file('room.webm'),
    image: { url: PICTURE },
  });
  prismic.publish('e', 'homepage', { title: 'Not ours' });

  expect(await world.admin.call(testContentSource, { ...prismic.account, token: '' })).toEqual({ count: 4 });
  await readDueSources(world.server.services);
  expect([await board(), await board(owner)]).toEqual([['Hours'], ['Owners', 'Hours']]);
  const [hours] = (await nurse.call(listArticles, { kind: 'notice' })).items;
  expect(hours.publishedAt).toBe('2026-01-05T01:00:00.000Z');
  expect(hours.body).toMatch(
    /^<p>Not &lt;b&gt;bold&lt;\/b&gt;<\/p><p><img src="\/api\/v1\/files\/[^"]+" alt="Door" \/><\/p>$/,
  );
  expect((await nurse.call(findResources, { type: 'protocol', tag: 'compliance' })).items).toMatchObject([
    { title: 'Recall', topic: 'Stock', attachment: { name: 'steps.pdf' } },
  ]);
  const [film] = (await nurse.call(listArticles, { kind: 'training' })).items;
  expect(film.attachment.contentType).toBe('video/webm');
  expect(Buffer.from(await (await fetch(world.url + film.picture.url)).arrayBuffer())).toEqual(PNG);

  expect(await prismic.refresh()).toMatchObject({ problem: '', articleCount: 4 });
  expect(prismic.count(/marsh/)).toBe(4);
  expect(JSON.stringify(await world.admin.call(listContentSources))).not.toContain(prismic.token);
});

test('a service that fails in any way leaves the last good content showing, and says why', async () => {
  await using prismic = await connect(Prismic);
  for (const id of ['a', 'b', 'c']) prismic.publish(id, 'notice', notice(id));
  const { lastReadAt } = await prismic.refresh();
  prismic.documents.pop();
  world.wait(DURATION.minute);

  for (const [answer, problem] of [
    [[503, {}], 'Prismic is not working at the moment (error 503).'],
    [[401, { error: 'Invalid access token' }], 'Prismic said: Invalid access token'],
    [[200, { results: 'none' }], 'Prismic answered with something that we could not read.'],
    ['lost', 'Prismic could not be reached.'],
    [[429, {}, { 'retry-after': '3600' }], 'Prismic has asked us to slow down.'],
  ]) {
    prismic.once(/search/, answer);
    expect(await prismic.refresh()).toMatchObject({ problem, lastReadAt });
    expect(await board()).toEqual(['c', 'b', 'a']);
  }

  world.wait(59 * DURATION.minute);
  await readDueSources(world.server.services);
  expect(await board()).toHaveLength(3);
  world.wait(DURATION.minute);
  await readDueSources(world.server.services);
  expect(await board()).toEqual(['b', 'a']);
});

test.each([
  [{ audience: 'nurses' }, 'Audience'],
  [{ title: null }, 'Title'],
  [{ body: [{ type: 'paragraph', text: 'No spans' }] }, 'not rich text'],
  [{ body: [{ type: 'image', url: PICTURE }] }, 'could not be fetched'],
  [{ body: [{ type: 'image', url: 'https://elsewhere.test/door.png' }] }, "service's own media library"],
])('a document changed to %j stays as it was, and the others are still copied', async (change, reason) => {
  await using prismic = await connect(Prismic);
  prismic.publish('a', 'notice', notice('Before'));
  await prismic.refresh();
  prismic.publish('a', 'notice', notice('After', change));
  prismic.publish('b', 'notice', notice('Other'));
  expect((await prismic.refresh()).problem).toContain(reason);
  expect(await board()).toEqual(['Other', 'Before']);
});

test('a file that cannot be fetched holds back neither a narrower audience nor, if it is a cover, the words', async () => {
  await using prismic = await connect(Prismic);
  prismic.publish('a', 'notice', notice('Fees'));
  await prismic.refresh();
  prismic.publish('a', 'notice', {
    ...notice('New fees'),
    audience: 'org-owner',
    body: [{ type: 'image', url: PICTURE }],
  });
  prismic.publish('b', 'resource', { ...notice('Guide'), image: { url: PICTURE } });
  await prismic.refresh();
  expect([await board(), await board(owner)]).toEqual([[], ['Fees']]);
  expect((await nurse.call(findResources)).items).toMatchObject([{ title: 'Guide', picture: null }]);

  prismic.files = { '/marsh/door.png': PNG };
  expect([(await prismic.refresh()).problem, await board(owner)]).toEqual(['', ['New fees']]);
  expect((await nurse.call(findResources)).items).toMatchObject([{ picture: { name: 'door.png' } }]);
});

test('a copy can be taken down and not edited, until its service is switched off', async () => {
  await using prismic = await connect(Prismic);
  prismic.publish('a', 'notice', notice('First'));
  await prismic.refresh();
  const copies = async () => (await world.admin.call(listManuscripts, { kind: 'notice' })).items;
  const [copy] = await copies();
  for (const call of [updateArticle, deleteArticle])
    expect((await world.admin.attempt(call, copy)).body.code).toBe('copied');

  await world.admin.call(actOnArticle, { ...copy, action: 'withdraw' });
  prismic.publish('a', 'notice', notice('Second'));
  await prismic.refresh();
  expect(await copies()).toMatchObject([{ title: 'Second', status: 'draft' }]);

  await world.admin.call(removeContentSource, { source: 'prismic' });
  await world.admin.call(updateArticle, { ...(await copies())[0], title: 'Ours', body: 'Words.' });
  expect(await board()).toEqual(['Ours']);
  await world.admin.call(saveContentSource, prismic.account);
  await prismic.refresh();
  expect(await board()).toEqual(['Second']);
});

test("Eventbrite's live events are copied, follow a change of venue, and go when cancelled", async () => {
  await using eventbrite = await connect(Eventbrite);
  eventbrite.files = { '/logo': PNG };
  const drill = eventbrite.add('1', 'Kit drill', { logo: { url: 'https://img.evbuc.com/logo?w=450' } });
  const webinar = eventbrite.add('2', 'Webinar', { online_event: true, venue: null });
  eventbrite.add('3', 'Dinner');
  eventbrite.add('4', 'Unannounced', { status: 'draft' });
  await eventbrite.refresh();

  const { items } = await nurse.call(listEvents);
  expect(items.map(({ title, place }) => `${title}: ${place}`)).toEqual([
    'Kit drill: The Annex, 1 Quay Road, Fremantle',
    'Webinar: Online',
    'Dinner: The Annex, 1 Quay Road, Fremantle',
  ]);
  expect(await nurse.call(getArticle, items[0])).toMatchObject({
    body: '',
    summary: 'Bring your kit.',
    link: 'https://events.test/e/1',
    startsAt: '2027-05-01T01:00:00.000Z',
    timeZone: 'Australia/Perth',
    picture: { name: 'logo.png' },
  });

  [drill.venue, webinar.status] = [{ name: 'The Hall' }, 'canceled'];
  eventbrite.once(/events/, [429, { error: 'HIT_RATE_LIMIT' }]);
  await eventbrite.refresh();
  expect((await nurse.call(listEvents)).total).toBe(3);
  await eventbrite.refresh();
  expect((await nurse.call(listEvents)).items).toMatchObject([
    { id: items[0].id, place: 'The Hall' },
    { title: 'Dinner' },
  ]);
});

test('a saved token goes to no other address, and a wrong one is explained', async () => {
  await using eventbrite = await connect(Eventbrite);
  await using elsewhere = await new Eventbrite().start();
  const moved = await world.admin.attempt(testContentSource, { ...elsewhere.account, token: '' });
  expect([moved.body.fields, elsewhere.requests]).toEqual([{ token: 'Enter the private token.' }, []]);
  expect(
    (await world.admin.attempt(testContentSource, { ...eventbrite.account, token: 'wrong' })).body.msg,
  ).toBe('Eventbrite said: The OAuth token you provided was invalid.');
});
