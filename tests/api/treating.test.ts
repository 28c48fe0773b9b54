import { beforeAll, expect, test } from 'vitest';
import { aftercarePdf, createTemplate, deleteTemplate, sendAftercare } from '#shared/aftercare/contract.ts';
import { createCustomProduct } from '#shared/drug-products/contract.ts';
import { listEntries, mixVial, recordOpening } from '#shared/drugbook/contract.ts';
import { saveMailServer } from '#shared/mail/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { listNotifications } from '#shared/notifications/contract.ts';
import { listTracedPatients } from '#shared/recalls/contract.ts';
import { saveSettings } from '#shared/settings/contract.ts';
import { listTreatmentLog, listTreatments, treatmentLogCsv } from '#shared/treatment-history/contract.ts';
import {
  addNote,
  completeVisit,
  getVisitRecord,
  listOutcomes,
  recordOutcome,
  saveChart,
  updateNote,
} from '#shared/visits/contract.ts';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import { addMember, newEmail } from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { openMailbox } from '../support/mailbox.ts';
import { pdfText } from '../support/pdf.ts';
import { addDoctor, addTreatingPractice, DAY, MINUTE, MIXED_TOXIN, sign } from '../support/treating.ts';
import { useWorld, World } from '../support/world.ts';

const world = useWorld();
beforeAll(() => world.admin.call(saveSettings, { version: 1, scriptFee: 2500 }));

test('completing posts the doses and the wastage, uses the script, records the fee and emails the aftercare', async () => {
  await using mailbox = await openMailbox();
  await world.admin.call(saveMailServer, mailbox.settings);
  const practice = await addTreatingPractice(world, { batches: { A1: 1, T9: 1 } });
  const { nurse, doctor, clinicId, productId, batchIds, pointsOf } = practice;
  const email = newEmail();
  const visit = await practice.prepare(
    { Forehead: 10, 'Frown lines': 20 },
    { patientId: await practice.newPatient({ email }) },
  );
  await visit.chart(
    [...pointsOf({ Forehead: 10, 'Frown lines': 8 }), ...pointsOf({ 'Frown lines': 12 }, 'T9')],
    [{ batchId: batchIds.T9, quantity: 2000 }],
  );
  expect(await visit.read()).toMatchObject({ status: 'ready' });

  const completing = { id: visit.id, version: 3 };
  const retries = await Promise.all(
    [1, 2].map(() => nurse.attempt(completeVisit, completing, { key: visit.id })),
  );
  expect(retries.map(({ status }) => status)).toEqual([200, 200]);
  expect((await nurse.attempt(completeVisit, completing)).body.code).toBe('wrong_state');
  const record = await visit.read();
  expect(record).toMatchObject({
    status: 'completed',
    scripts: [{ status: 'usedUp' }],
    actions: ['amend', 'recordOutcome'],
  });
  const reference = record.scripts[0].number;
  expect((await nurse.call(listEntries, { clinicId, productId })).items.slice(2)).toMatchObject([
    {
      kind: 'administered',
      batchNumber: 'A1',
      quantity: -18_000,
      patientName: "Zoë O'Testa",
      prescriberName: 'Ivo Penn',
      reference,
      visitId: visit.id,
    },
    { kind: 'administered', batchNumber: 'T9', quantity: -12_000, reference },
    { kind: 'discarded', batchNumber: 'T9', quantity: -2000, witnessName: '', balance: 168_000 },
  ]);
  expect(await practice.fees()).toEqual([{ doctorId: doctor.user.id, amount: 2500 }]);
  expect((await nurse.call(listTracedPatients, { batchNumber: 'T9' })).items).toMatchObject([
    { id: visit.patientId, doses: [{ quantity: 12_000 }] },
  ]);

  while (
    await world.database.read
      .selectFrom('outbox')
      .select('id')
      .where('status', '=', 'waiting')
      .executeTakeFirst()
  )
    await deliverDueMail(world.server.services);
  const [letter, ...others] = mailbox.mailTo(email);
  expect(others).toEqual([]);
  const attached = pdfText(Buffer.from(/JVBER[\w+/=\r\n]+/.exec(letter)[0], 'base64'));
  expect(attached).toContain('Stay upright for four hours');
  expect(attached).toContain('Relaxa 100 30 units Forehead, Frown lines A1, T9');
});

test('two treatments that want the last of a batch at once: one is completed, and the other is told', async () => {
  const practice = await addTreatingPractice(world, { batches: { A1: 1 } });
  const visits = [await practice.prepare({ Forehead: 60 }), await practice.prepare({ Forehead: 60 })];
  const answers = await Promise.all(
    visits.map(({ id }) => practice.nurse.attempt(completeVisit, { id, version: 2 })),
  );
  expect(answers.flatMap(({ body }) => body.msg ?? [])).toEqual([
    'Stock: Relaxa 100: Batch A1 has only 40 units left.',
  ]);
  expect([(await practice.stock()).balance, (await practice.fees()).length]).toEqual([40_000, 1]);
});

test('a product that needs no script is given without one, and a visit with no chart is a consultation', async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, clinicId, areas } = practice;
  const { id: productId } = await world.admin.call(createCustomProduct, {
    clinicId,
    name: 'Serum',
    strength: '2%',
    unit: 'mL',
    isPrescriptionOnly: false,
  });
  const { entries } = await nurse.call(recordOpening, {
    clinicId,
    productId,
    batchNumber: 'S1',
    expiresOn: '2028-01-31',
    quantity: 5000,
  });
  const consultation = await practice.arrive();
  await sign(nurse, consultation.patientId, 'Health screening');
  await consultation.complete();
  expect((await nurse.attempt(sendAftercare, { appointmentId: consultation.id })).body.code).toBe(
    'no_aftercare',
  );

  const visit = await practice.arrive(consultation.patientId);
  await visit.chart([{ productId, batchId: entries[0].batchId, areaId: areas.Hands, quantity: 500 }]);
  expect(await visit.missing()).toEqual(['General treatment consent is not signed.']);
  await visit.signForms();
  const { treatmentPlans } = (await visit.read()).chart;
  await visit.chart(treatmentPlans, [{ batchId: entries[0].batchId, quantity: 4500 }]);
  expect(await visit.missing()).toEqual([expect.stringContaining('More Serum is wasted than given.')]);
  await visit.chart(treatmentPlans);
  await visit.complete();
  expect((await nurse.call(listTreatments)).items.map(({ doses }) => doses)).toEqual([
    'Serum: 0.5 mL (Hands)',
    '',
  ]);
});

test("aftercare comes from the organisation's template for the product, and stays as it was given", async () => {
  const practice = await addTreatingPractice(world);
  const owner = await addMember(world, 'orgOwner', { organizationId: practice.organizationId });
  const template = await owner.call(createTemplate, {
    name: 'After Relaxa',
    advice: 'Frown often today.',
    warningSigns: 'A heavy brow.',
    products: [{ id: practice.productId }],
  });
  const { id: appointmentId } = await practice.treat(
    { Forehead: 4 },
    { patientId: await practice.newPatient({ email: '' }) },
  );
  await owner.call(deleteTemplate, template);
  const text = pdfText(await practice.nurse.call(aftercarePdf, { appointmentId }));
  expect(text).toMatch(/A heavy brow\.[^]*Frown often today\./);
  expect(text).not.toContain('Stay upright');
  expect((await practice.nurse.attempt(sendAftercare, { appointmentId })).body.code).toBe('no_email');
});

test('two people on one visit never overwrite each other', async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, doctor, pointsOf } = practice;
  const visit = await practice.prepare({ Forehead: 10 });
  const { id } = visit;
  await doctor.call(saveChart, { id, version: 2, treatmentPlans: pointsOf({ Forehead: 8 }) });
  for (const call of [saveChart, completeVisit])
    expect((await nurse.attempt(call, { id, version: 2, treatmentPlans: [] })).body).toMatchObject({
      code: 'stale',
      msg: expect.stringContaining('Ivo Penn has changed this chart'),
    });

  const note = await nurse.call(addNote, { id, proceduralNote: 'First' });
  expect((await nurse.attempt(addNote, { id, isFirst: true, proceduralNote: 'First' })).body.code).toBe(
    'stale',
  );
  expect((await doctor.attempt(updateNote, { ...note, proceduralNote: 'Mine' })).status).toBe(403);
  await nurse.call(updateNote, { ...note, proceduralNote: 'Second' });
  expect((await nurse.attempt(updateNote, note)).body.code).toBe('stale');
  await visit.complete();
  expect((await nurse.attempt(updateNote, { ...note, version: 2 })).body.code).toBe('wrong_state');
  expect((await nurse.attempt(saveChart, { id, version: 3, treatmentPlans: [] })).body.code).toBe(
    'wrong_state',
  );

  for (let count = 1; count <= 10; count++)
    await doctor.call(addNote, { id, additionalNote: `Later ${count}` });
  expect(await visit.read()).toMatchObject({ noteCount: 11, notes: { length: 10 } });
  expect((await nurse.call(getVisitRecord, { id, limitNotes: 11 })).notes.at(-1).proceduralNote).toBe(
    'Second',
  );
});

test('an adverse event reaches the prescriber at once, with no name in the message', async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, doctor, clinicId } = practice;
  const { id, patientId } = await practice.treat({ Forehead: 4 });
  const bystander = await addDoctor(world, clinicId, { firstName: 'Bo' });
  expect(await nurse.call(recordOutcome, { id, kind: 'asExpected', description: 'Pleased.' })).toMatchObject({
    toldNames: '',
  });
  expect(await nurse.call(recordOutcome, { id, kind: 'severe', description: 'Eyelid droop.' })).toMatchObject(
    { toldNames: 'Ivo Penn' },
  );

  const told = async (client) => (await client.call(listNotifications, { search: 'adverse' })).items;
  expect(await told(doctor)).toMatchObject([
    { title: 'Severe adverse event at Marsh Manly', path: `patients/${patientId}/treatment/${id}` },
  ]);
  expect(await told(bystander)).toEqual([]);
  const [{ subject, body }] = await mailTo(world, doctor.user.email);
  expect(subject).toBe('Severe adverse event at Marsh Manly');
  expect(body).not.toMatch(/Zoë|droop/);
  expect((await nurse.call(listOutcomes, { patientId })).outcomes.map(({ kind }) => kind)).toEqual([
    'severe',
    'asExpected',
  ]);
  const urgent = async () =>
    (await doctor.call(listTasks)).tasks.filter(({ title }) => title.includes('adverse'));
  expect(await urgent()).toMatchObject([{ isUrgent: true }]);
  await doctor.call(addNote, { id, proceduralNote: 'Phoned the patient.' });
  expect(await urgent()).toEqual([]);
  expect((await nurse.call(listTreatments, { filter: 'adverse' })).items).toMatchObject([
    { id, hasAdverseEvent: true },
  ]);
});

test("the history is read by patient, nurse, doctor and the clinic's day", async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, doctor, clinicId } = practice;
  world.now = '2026-03-31T12:30:00.000Z';
  const march = await practice.treat({ Forehead: 4, Lips: 0.5 });
  world.now = '2026-03-31T13:30:00.000Z';
  const april = await practice.prepare({ Chin: 6 });
  await april.tryToComplete({}, doctor);
  await practice.arrive();

  const ids = async (search) => (await nurse.call(listTreatments, search)).items.map(({ id }) => id);
  expect(await ids({ clinicId })).toEqual([april.id, march.id]);
  expect(await ids({ to: '2026-03-31' })).toEqual([march.id]);
  expect(await ids({ from: '2026-04-01' })).toEqual([april.id]);
  expect(await ids({ patientId: march.patientId })).toEqual([march.id]);
  expect(await ids({ nurseId: nurse.user.id })).toEqual([march.id]);
  expect(await ids({ doctorId: doctor.user.id })).toEqual([april.id, march.id]);
  expect((await nurse.call(listTreatmentLog)).total).toBe(3);
  expect((await nurse.call(treatmentLogCsv)).toString()).toContain(
    "2026-03-31,Zoë O'Testa,Marsh Manly,Nina Okoye,Relaxa 100,A1,Lips,,0.5,units",
  );
});

test('wastage comes from the vial that was in use, and a script signed afterwards does not cover an earlier time', async () => {
  const practice = await addTreatingPractice(world, { drugBook: MIXED_TOXIN });
  const { nurse, clinicId, batchIds } = practice;
  const mix = () => nurse.call(mixVial, { clinicId, batchId: batchIds.A1, quantity: 100_000 });
  const lapsed = await mix();
  world.wait(2 * DAY);
  await mix();
  const visit = await practice.prepare(
    { Forehead: 40 },
    { limits: null, wastage: [{ batchId: batchIds.A1, quantity: 60_000 }] },
  );
  const treatedAt = world.now;
  world.wait(MINUTE);
  await visit.prescribe({ Forehead: 40 });
  expect((await visit.tryToComplete({ treatedAt })).body.msg).toBe(
    'Script: There is no script for Relaxa 100.',
  );
  await visit.complete();
  expect((await practice.stock()).mixedVials).toMatchObject([{ id: lapsed.id, remaining: 100_000 }]);
});

test("a product that names one of the patient's allergens is warned of", async () => {
  const practice = await addTreatingPractice(world);
  const warnings = async (allergies) =>
    (
      await (
        await practice.prepare(
          { Forehead: 4 },
          { patientId: await practice.newPatient({ allergies }), limits: null },
        )
      ).read()
    ).allergyWarnings;
  expect(await warnings('Latex and RELAXA: hives')).toEqual([
    'This patient is allergic to relaxa, which Relaxa 100 names. Check its ingredients.',
  ]);
  expect(await warnings('Latex: one vial gave a rash')).toEqual([]);
});

test('aftercare counts as emailed only when there is a mail server', async () => {
  await using own = await (await new World().start()).setUp();
  await using mailbox = await openMailbox();
  const { nurse, treat } = await addTreatingPractice(own);
  const visit = await treat({ Forehead: 4 });
  expect((await visit.read()).aftercareSentAt).toBeNull();
  await own.admin.call(saveMailServer, mailbox.settings);
  await nurse.call(sendAftercare, { appointmentId: visit.id });
  expect((await visit.read()).aftercareSentAt).toBe(own.now);
});
