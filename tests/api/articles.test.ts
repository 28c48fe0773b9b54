import { beforeAll, describe, expect, test } from 'vitest';
import { removeUnusedFiles } from '#server/features/files/unused.ts';
import {
  actOnArticle,
  createArticle,
  deleteArticle,
  getArticle,
  getManuscript,
  listArticles,
  listEvents,
  updateArticle,
  uploadArticlePdf,
  uploadArticlePicture,
  uploadArticleVideo,
} from '#shared/articles/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { getPublicPage, listPublicPages } from '#shared/public-pages/contract.ts';
import { findResources, getHub, getResourceFilters, saveHub } from '#shared/resources/contract.ts';
import { addBusiness, addMember } from '../support/builders.ts';
import { webmBytes } from '../support/evidence.ts';
import { pdf, photo, PNG } from '../support/files.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
let nurse, owner;
beforeAll(async () => ({ nurse, owner } = await addBusiness(world)));

const write = (kind, title, details) =>
  world.admin.call(createArticle, { kind, title, body: '<p>Words.</p>', ...details });
const refusalOf = async (kind, details, client = world.admin) =>
  (await client.attempt(createArticle, { kind, title: 'Refused', body: 'Words.', ...details })).body.fields;
const titlesOf = ({ items }) => items.map(({ title }) => title);
const uploadPicture = () => world.admin.call(uploadArticlePicture, {}, { file: photo() });
const statusOfFile = async (url) => (await fetch(world.url + url.replaceAll('&amp;', '&'))).status;

test('a notice shows to its audience, pinned ones first, and a draft to nobody', async () => {
  await write('notice', 'Pinned', { isPinned: true });
  const forOwners = await write('notice', 'Owners only', { audience: ['org-owner'] });
  const draft = await write('notice', 'Unfinished', { body: '', isDraft: true });

  expect(titlesOf(await owner.call(listArticles, { kind: 'notice' }))).toEqual(['Pinned', 'Owners only']);
  expect(titlesOf(await nurse.call(listArticles, { kind: 'notice' }))).toEqual(['Pinned']);
  for (const { id } of [forOwners, draft]) expect((await nurse.attempt(getArticle, { id })).status).toBe(404);
  expect((await world.admin.attempt(actOnArticle, { ...draft, action: 'publish' })).body.fields).toEqual({
    body: 'Write something first.',
  });
});

test('readers keep what was published while its draft changes, is dropped, and is published', async () => {
  let article = await write('community', 'First');
  const act = async (action) => (article = await world.admin.call(actOnArticle, { ...article, action }));
  const draft = async (title) =>
    (article = await world.admin.call(updateArticle, {
      ...article,
      title,
      audience: ['nurse'],
      isDraft: true,
    }));
  const seenBy = async (client) => titlesOf(await client.call(listArticles, { kind: 'community' }));

  const stale = article;
  await draft('Second');
  expect([article.title, article.hasChanges, await seenBy(owner)]).toEqual(['Second', true, ['First']]);
  expect((await world.admin.attempt(updateArticle, stale)).status).toBe(409);
  expect(await act('discardChanges')).toMatchObject({ title: 'First', hasChanges: false, audience: [] });

  await draft('Third');
  world.wait(DURATION.minute);
  article = await world.admin.call(updateArticle, article);
  expect(article).toMatchObject({ publishedAt: stale.publishedAt, updatedAt: world.now });
  expect([await seenBy(nurse), await seenBy(owner)]).toEqual([['Third'], []]);

  await draft('Fourth');
  expect(await act('withdraw')).toMatchObject({ title: 'Fourth', status: 'draft' });
  expect(await seenBy(nurse)).toEqual([]);
  await draft('Fifth');
  expect(await act('publish')).toMatchObject({ title: 'Fifth', hasChanges: true });
  expect(await seenBy(nurse)).toEqual(['Third']);
});

describe('rich text', () => {
  test.each([
    ['<p onclick="x()" style="color:red">Hi<script>x()</script></p>', '<p>Hi</p>'],
    [
      '<h1>A</h1><b>b</b><iframe src="https://a.test"></iframe><svg onload="x()"/>',
      '<h2>A</h2><strong>b</strong>',
    ],
    [
      '<a href="javascript:x()">a</a><a href=" jAva&#x09;script:x()">b</a><a href="data:text/html,x">c</a>',
      'abc',
    ],
    [
      '<a href="//a.test">a</a><a href="/\\a.test">b</a><a href="/.//a.test">c</a><a href="/api/v1/x">d</a>',
      'abcd',
    ],
    ['<a href="/how-to" target="_top">a</a>', '<a href="/how-to">a</a>'],
    ['<a href="https://a.test/?b=1&c=&quot;2">a</a>', '<a href="https://a.test/?b=1&amp;c=&quot;2">a</a>'],
    ['<div>20</div><div>5</div>10<sup>6</sup>', '<p>20</p><p>5</p>10<sup>6</sup>'],
    ['<ol start="4" class="x"><li>a</li></ol>', '<ol start="4"><li>a</li></ol>'],
    [
      '<table style="x"><tr><td colspan="2" onclick="x()">20</td></tr></table>',
      '<table><tr><td colspan="2">20</td></tr></table>',
    ],
    ['a<img src="https://a.test/pixel.png"><img src=x onerror="x()">', 'a'],
    ['<p>1 &lt; 2 &amp; &lt;b&gt;&#1;</p>', '<p>1 &lt; 2 &amp; &lt;b&gt;</p>'],
  ])('%s is kept as %s', async (body, kept) => {
    expect((await write('referral', 'Cleaned', { body })).body).toBe(kept);
  });

  test('only a super admin adds an outside link, and an admin can edit around one', async () => {
    const editor = await addMember(world, 'admin', { permissions: ['Content'] });
    const body = '<p><a href="https://a.test/?b=1&amp;c=2">Here</a></p>';
    expect(Object.keys(await refusalOf('training', { body, link: 'https://a.test' }, editor))).toEqual([
      'body',
      'link',
    ]);

    const linked = await write('training', 'Linked', { body, link: 'https://b.test' });
    const edited = await editor.call(updateArticle, {
      ...linked,
      body: `${body}<p><a href="/how-to">More</a></p>`,
    });
    const moved = await editor.attempt(updateArticle, {
      ...edited,
      body: body.replace('a.test', 'c.test'),
      isDraft: true,
    });
    expect(moved.body.fields.body).toContain('https://c.test/?b=1&c=2');
  });
});

describe('files', () => {
  test('stay while an article or its draft shows them, with addresses that are signed afresh', async () => {
    const [shown, drafted, unused] = [await uploadPicture(), await uploadPicture(), await uploadPicture()];
    const published = await write('community', 'Pictures', { body: `<img src="${shown.url}" alt="A door">` });
    const { id } = await world.admin.call(updateArticle, {
      ...published,
      body: `<img src="${drafted.url}">`,
      isDraft: true,
    });
    const kept = async () => {
      world.wait(2 * DURATION.day);
      await removeUnusedFiles(world.server.services);
      const files = await world.database.read.selectFrom('contentFiles').select('id').execute();
      return [shown, drafted, unused].map((picture) => files.some((file) => file.id === picture.id));
    };

    expect(await kept()).toEqual([true, true, false]);
    const [, url] = /src="([^"]+)" alt="A door"/.exec((await nurse.call(getArticle, { id })).body);
    expect([await statusOfFile(shown.url), await statusOfFile(url)]).toEqual([404, 200]);
    await world.admin.call(deleteArticle, { id });
    expect(await kept()).toEqual([false, false, false]);
  });

  test("another person's upload cannot be published by its id", async () => {
    const theirs = await nurse.call(uploadDocument, {}, { file: photo() });
    for (const details of [
      { body: `<img src="${theirs.url}">` },
      { picture: theirs },
      { attachment: theirs },
    ])
      expect(Object.keys(await refusalOf('training', details))).toEqual(Object.keys(details));
  });

  test('are known by their content, and a safety video must be a video', async () => {
    for (const call of [uploadArticlePdf, uploadArticleVideo])
      expect((await world.admin.attempt(call, {}, { file: new File([PNG], 'film.mp4') })).status).toBe(400);
    const handout = await world.admin.call(uploadArticlePdf, {}, { file: pdf() });
    expect(await refusalOf('safety', { attachment: handout })).toHaveProperty('attachment');

    const attachment = await world.admin.call(
      uploadArticleVideo,
      {},
      { file: new File([webmBytes()], 'room.mp4') },
    );
    await write('safety', 'Safety first', { attachment });
    const [video] = (await nurse.call(listArticles, { kind: 'safety' })).items;
    expect(video.attachment).toMatchObject({ name: 'room.webm', contentType: 'video/webm' });
  });
});

test('an event is coming until it ends, and must end after it starts', async () => {
  const at = (hours) => new Date(Date.parse(world.now) + hours * DURATION.hour).toISOString();
  const hours = (from, to) => ({ startsAt: at(from), endsAt: at(to), timeZone: 'Australia/Perth' });
  await write('event', 'Later', hours(48, 49));
  await write('event', 'Under way', hours(-1, 1));
  await write('event', 'Over', hours(-3, -2));
  expect(titlesOf(await nurse.call(listEvents))).toEqual(['Under way', 'Later']);
  expect(titlesOf(await nurse.call(listEvents, { when: 'past' }))).toEqual(['Over']);
  expect(await refusalOf('event', hours(2, 1))).toEqual({ endsAt: 'Enter a time after the start.' });
});

test('anyone reads a published page at its own address, and nothing else', async () => {
  const page = await write('page', 'Privacy & you', { section: 'privacy-policy' });
  await write('page', 'Next terms', { section: 'terms-and-conditions', isDraft: true });
  await world.admin.call(updateArticle, { ...page, body: 'Not yet.', isDraft: true });

  expect((await world.nobody.call(listPublicPages)).pages).toEqual([
    { title: 'Privacy & you', slug: 'privacy-you', section: 'privacy-policy' },
  ]);
  expect((await world.nobody.call(getPublicPage, { slug: 'Privacy-You' })).body).toBe('<p>Words.</p>');
  for (const slug of ['next-terms', 'pinned'])
    expect((await world.nobody.attempt(getPublicPage, { slug })).status).toBe(404);
  expect(await refusalOf('page', { section: 'agreement', slug: 'Privacy you' })).toEqual({
    slug: 'Another page has this address.',
  });
  expect((await world.admin.attempt(getManuscript, { id: page.id, kind: 'safety' })).status).toBe(404);
});

describe('the resource hub', () => {
  beforeAll(async () => {
    const add = (title, details) =>
      write('resource', title, { type: 'guide', topic: 'Products', ...details });
    await add('Shelf', { brand: 'Calmé', body: '<p>Keep a <em>test</em>er 100% full.</p>' });
    await add('Labels', { brand: 'calme', topic: 'products', tags: ['Compliance', 'compliance'] });
    await add('Recall', { type: 'protocol', topic: 'Search', tags: ['Compliance'] });
    await add('Fees', { topic: 'Money', brand: 'Tern', audience: ['org-owner'] });
  });

  test.each([
    [{}, ['Recall', 'Labels', 'Shelf']],
    [{ limit: 2, page: 2 }, ['Shelf']],
    [{ topic: 'products', brand: 'calme' }, ['Labels', 'Shelf']],
    [{ topic: 'searching' }, ['Recall']],
    [{ type: 'protocol' }, ['Recall']],
    [{ search: 'CALME tester' }, ['Shelf']],
    [{ search: '%' }, ['Shelf']],
    [{ search: '<em>' }, []],
    [{ brand: 'tern' }, []],
  ])('a nurse who asks for %o finds %o', async (filters, titles) => {
    expect(titlesOf(await nurse.call(findResources, filters))).toEqual(titles);
  });

  test('counts only what the reader may see, with one topic however it is spelled', async () => {
    const { categories, brands, types } = await nurse.call(getResourceFilters);
    expect(categories).toEqual([
      { slug: 'products', name: 'Products', count: 2 },
      { slug: 'searching', name: 'Search', count: 1 },
    ]);
    expect([brands.length, types.map(({ count }) => count)]).toEqual([1, [2, 1]]);
    expect((await owner.call(getResourceFilters, { topic: 'money' })).brands).toMatchObject([
      { name: 'Tern' },
    ]);
  });

  test('leads with the banner and the tag that were published', async () => {
    const before = await nurse.call(getHub);
    expect(before.compliance.results.map(({ title }) => title)).toEqual(['Recall', 'Labels']);
    const edit = {
      main_banner: { header: 'Welcome', subHeader: '', image: await uploadPicture() },
      first_section: { header: 'New', tag: 'New' },
      version: before.settings.version,
    };
    await world.admin.call(saveHub, edit);
    expect((await world.admin.attempt(saveHub, edit)).status).toBe(409);

    world.wait(2 * DURATION.day);
    await removeUnusedFiles(world.server.services);
    const { settings, compliance, recent } = await nurse.call(getHub);
    expect([settings.main_banner.header, compliance.total, recent.total]).toEqual(['Welcome', 0, 3]);
    expect(await statusOfFile(settings.main_banner.image.url)).toBe(200);
  });
});
