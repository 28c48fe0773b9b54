import { expect, test } from 'vitest';
import { apply, decideApplication, getApplication } from '#shared/applications/contract.ts';
import { createArticle, listArticles } from '#shared/articles/contract.ts';
import { switchWorkspace } from '#shared/auth/contract.ts';
import {
  joinCommunity,
  leaveCommunity,
  listCommunityMembers,
  removeCommunityMember,
} from '#shared/community/contract.ts';
import { verifyEmail } from '#shared/links/contract.ts';
import { startOnboarding } from '#shared/onboarding/contract.ts';
import { removePerson, setSupplier } from '#shared/people/contract.ts';
import { getMyReferrals, listReferrals, makeReferralLink } from '#shared/referrals/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';
import { addMember, addPractice, addSupplier, identity } from '../support/builders.ts';
import { mailedToken } from '../support/links.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const world = useWorld();

test('people are listed only while they choose to be, with no more than they show', async () => {
  const [{ nurse }, { nurse: other }] = [await addPractice(world), await addPractice(world)];
  const listed = async (search) => (await other.call(listCommunityMembers, { search })).items;
  expect(await listed()).toEqual([]);

  await nurse.call(joinCommunity, { place: 'Manly' });
  expect(await listed('manly nurse')).toMatchObject([{ firstName: 'Nina', roles: ['Nurse'], email: '' }]);
  expect(await listed(nurse.user.email)).toEqual([]);
  await nurse.call(joinCommunity, { showsEmail: true });
  expect(await listed()).toMatchObject([{ email: nurse.user.email }]);

  const endings = [
    () => nurse.call(leaveCommunity),
    async () => world.admin.call(removeCommunityMember, (await listed())[0]),
    () => world.admin.call(removePerson, { id: nurse.user.id }),
  ];
  for (const end of endings) {
    await nurse.call(joinCommunity);
    await end();
    expect(await listed()).toEqual([]);
  }
});

test("a supplier reads notices, and none of its rivals' training", async () => {
  const supplier = await addMember(world, 'basic');
  await world.admin.call(setSupplier, {
    id: supplier.user.id,
    isSupplier: true,
    supplierId: await addSupplier(world),
  });
  await supplier.call(switchWorkspace, { workspaceId: (await supplier.signIn()).user.workspaces.at(-1).id });
  await supplier.signIn();
  const totals = [];
  for (const kind of ['notice', 'training']) {
    await world.admin.call(createArticle, { kind, title: 'News', body: 'Some.' });
    totals.push((await supplier.call(listArticles, { kind })).total);
  }
  expect(totals).toEqual([1, 0]);
});

test('a referrer sees who joined through their link, and nothing of who was turned down', async () => {
  const [{ nurse }, { nurse: other }] = [await addPractice(world), await addPractice(world)];
  expect(await nurse.call(getMyReferrals)).toMatchObject({ code: null, link: '' });
  const { code } = await nurse.call(makeReferralLink);
  await world.admin.call(saveSettings, {
    ...(await world.admin.call(getSettings)),
    publicUrl: 'https://marsh.test',
  });
  expect((await nurse.call(makeReferralLink)).link).toBe(`https://marsh.test/join-viridian?ref=${code}`);

  const applicant = (firstName, referralCode) => ({
    ...identity({ firstName }),
    kind: 'franchise',
    businessName: 'Reef Skin',
    password: PASSWORD,
    referralCode,
  });
  expect((await world.nobody.attempt(apply, applicant('Lost', 'NOBODY'))).body.fields).toHaveProperty(
    'referralCode',
  );
  for (const firstName of ['Ivy', 'Jo', 'Kit']) {
    const person = applicant(firstName, ` ${code.toLowerCase()} `);
    await world.nobody.call(apply, person);
    await world.nobody.call(verifyEmail, { token: await mailedToken(world, person.email) });
  }
  await world.nobody.call(startOnboarding, applicant('Lee', code));

  const referred = (await world.admin.call(listReferrals, { dir: 'asc' })).items;
  expect(referred.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'Ivy Okoye pending',
    'Jo Okoye pending',
    'Kit Okoye pending',
    'Lee Okoye started',
  ]);
  await world.admin.call(decideApplication, { id: referred[0].id, action: 'approve' });
  await world.admin.call(decideApplication, { id: referred[1].id, action: 'reject' });
  expect((await world.admin.call(getApplication, referred[2])).referrerName).toBe('Nina Okoye');
  expect(await nurse.call(getMyReferrals)).toMatchObject({
    waitingCount: 1,
    joined: [{ name: 'Ivy Okoye' }],
  });
  expect(await other.call(getMyReferrals)).toMatchObject({ waitingCount: 0, joined: [] });
});
