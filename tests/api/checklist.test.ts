import { describe, expect, test } from 'vitest';
import { listCredentials, removeCredential, saveCredential } from '#shared/credentials/contract.ts';
import { mixVial, setQuarantine } from '#shared/drugbook/contract.ts';
import { getOrganization, updateOrganization } from '#shared/organizations/contract.ts';
import { endScript } from '#shared/scripts/contract.ts';
import { getOffering } from '#shared/visits/contract.ts';
import { addNurse, register } from '../support/builders.ts';
import { addTreatingPractice, DAY, MINUTE, MIXED_TOXIN, sign } from '../support/treating.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();

describe('a treatment is refused with the reason, and its chart stays, when', () => {
  async function expectRefusal(practice, visit, reason, client) {
    const [{ chart }, { balance }] = [await visit.read(), await practice.stock()];
    expect((await visit.tryToComplete({}, client)).body).toMatchObject({
      code: 'not_ready',
      msg: expect.stringMatching(reason),
    });
    expect(await visit.read()).toMatchObject({ chart, treatedAt: null });
    expect((await practice.stock()).balance).toBe(balance);
  }

  test('nothing has been signed or prescribed', async () => {
    const practice = await addTreatingPractice(world);
    const visit = await practice.arrive();
    await visit.chart(practice.pointsOf({ Forehead: 4 }));
    await expectRefusal(
      practice,
      visit,
      /^Screening: Health screening is not signed. Consent: Anti-wrinkle consent is not signed. Script: There is no script for Relaxa 100.$/,
    );
  });

  test('it has no script, and no doctor can be asked for one', async () => {
    const practice = await addTreatingPractice(world);
    const userId = practice.doctor.user.id;
    const [{ id }] = (await world.admin.call(listCredentials, { userId })).credentials;
    const visit = await practice.prepare({ Forehead: 4 }, { limits: null });
    const asked = await visit.request({ Forehead: 4 });
    await practice.doctor.call(endScript, { id: asked, action: 'decline', reason: 'Pregnant' });
    await world.admin.call(removeCredential, { userId, id });
    await expectRefusal(
      practice,
      visit,
      /no script for Relaxa 100. .* has no doctor whose registration is approved and current.* declined: Pregnant/,
    );
  });

  test('it goes over a limit, or into another area', async () => {
    const practice = await addTreatingPractice(world);
    const { pointsOf } = practice;
    const visit = await practice.prepare({ Forehead: 10 });
    await visit.chart([...pointsOf({ Forehead: 6 }), ...pointsOf({ Forehead: 4.001 })]);
    await expectRefusal(
      practice,
      visit,
      /Forehead: 10.001 units of Relaxa 100 is over the 10 units that RX-\d+ allows/,
    );
    await visit.chart(pointsOf({ Lips: 1 }));
    await expectRefusal(practice, visit, /does not allow Relaxa 100 in this area: Lips/);
    expect(await practice.fees()).toEqual([]);
  });

  test("it is too soon, the script has expired or is used up, or the forms are last time's", async () => {
    const practice = await addTreatingPractice(world);
    const { patientId } = await practice.treat({ Forehead: 10 }, { course: { treatments: 2 } });
    world.wait(83 * DAY);
    const visit = await practice.arrive(patientId);
    await visit.chart(practice.pointsOf({ Forehead: 10 }));
    await expectRefusal(
      practice,
      visit,
      /Health screening is not signed.*allows the next Relaxa 100 from 25th May 2026/,
    );
    world.wait(101 * DAY);
    await visit.signForms();
    await expectRefusal(practice, visit, /^Script: RX-\d+ expired on 1st September 2026.$/);
    world.wait(-DAY);
    await visit.signForms();
    await visit.complete();
    world.wait(MINUTE);
    await expectRefusal(
      practice,
      await practice.prepare({ Forehead: 1 }, { patientId, limits: null }),
      /has no treatment with Relaxa 100 left/,
    );
    expect(await practice.fees()).toHaveLength(1);
  });

  test('the stock is short, quarantined, expired, mixed too long ago, unnamed or wasted by the pack', async () => {
    const practice = await addTreatingPractice(world, {
      batches: { A1: 1, B2: 3, C3: 1 },
      expiries: { C3: '2026-03-02' },
      drugBook: MIXED_TOXIN,
    });
    const { nurse, clinicId, batchIds, pointsOf } = practice;
    const visit = await practice.prepare(
      { Forehead: 99 },
      { wastage: [{ batchId: batchIds.A1, quantity: 2000 }] },
    );
    await expectRefusal(practice, visit, /Batch A1 has only 100 units left/);
    await visit.chart([{ ...pointsOf({ Forehead: 4 })[0], batchId: null }]);
    await expectRefusal(practice, visit, /Relaxa 100 has no batch/);
    await visit.chart(pointsOf({ Forehead: 4 }, 'B2'), [{ batchId: batchIds.B2, quantity: 100_000 }]);
    await expectRefusal(practice, visit, /is a whole pack. Discard it in the drug book, with a witness/);
    await expect(
      visit.chart(pointsOf({ Forehead: 4 }), [{ batchId: batchIds.B2, quantity: 1000 }]),
    ).rejects.toThrow('only of a batch that this treatment uses');

    await nurse.call(mixVial, { clinicId, batchId: batchIds.A1, quantity: 100_000 });
    await nurse.call(setQuarantine, { clinicId, batchId: batchIds.B2, isQuarantined: true, reason: 'Warm' });
    world.wait(DAY + MINUTE);
    for (const [batch, reason] of [
      ['A1', /mixed too long ago/],
      ['B2', /Batch B2 is quarantined/],
      ['C3', /Batch C3 expired on 2nd March 2026/],
    ]) {
      await visit.chart(pointsOf({ Forehead: 4 }, batch));
      await expectRefusal(practice, visit, reason);
    }
    expect((await nurse.call(getOffering, { patientId: visit.patientId })).products[0].batches).toEqual([]);

    expect((await visit.tryToComplete({ treatedAt: '2026-03-02T00:59:00Z' })).body.msg).toContain(
      'before the patient was checked in',
    );
    expect((await visit.tryToComplete({ treatedAt: '2026-03-02T01:30:00Z' })).status).toBe(200);
  });

  test('whoever completes it has no current registration', async () => {
    const practice = await addTreatingPractice(world);
    const visit = await practice.prepare({ Forehead: 4 });
    const lapsed = await addNurse(world, practice.clinicId, { firstName: 'Lou' });
    await expectRefusal(practice, visit, /Lou Okoye has no registration on record/, lapsed);
    const credential = {
      kind: 'registration',
      name: 'Ahpra',
      number: 'NMW0001234567',
      expiresOn: '2030-01-01',
    };
    const waiting = await addNurse(world, practice.clinicId, { firstName: 'Wyn' });
    await waiting.call(saveCredential, { ...credential, userId: waiting.user.id });
    await expectRefusal(practice, visit, /Wyn Okoye's credentials are waiting for the network/, waiting);
    await register(world, lapsed.user.id, '2026-03-02');
    world.wait(DAY);
    await expectRefusal(practice, visit, /Lou Okoye's registration expired on 2nd March 2026/, lapsed);
  });

  test('the patient is a minor, until the organisation allows it, a guardian consents and 7 days pass', async () => {
    const practice = await addTreatingPractice(world);
    const patientId = await practice.newPatient({ birthDate: '2009-01-01' });
    const visit = await practice.prepare({ Forehead: 4 }, { patientId });
    await expectRefusal(
      practice,
      visit,
      /17 years old. This organisation treats nobody under 18.*is not signed by a guardian/,
    );
    const id = practice.organizationId;
    await world.admin.call(updateOrganization, {
      id,
      version: (await world.admin.call(getOrganization, { id })).version,
      allowsMinors: true,
    });
    await sign(practice.nurse, patientId, 'Anti-wrinkle consent', {
      signature: { name: "Ana O'Testa", relationship: 'Mother' },
    });
    world.wait(6 * DAY);
    await expectRefusal(
      practice,
      visit,
      /^Consent: Anti-wrinkle consent: cooling off. Treatment may begin on 9th March 2026.$/,
    );
    world.wait(DAY);
    expect((await visit.tryToComplete()).status).toBe(200);
  });
});
