/** Run by `npm run freeze -- data`, under Vitest because the builders of records need it. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '#server/db/migrations/index.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { stopBackups } from '#shared/backups/contract.ts';
import { recordRefund } from '#shared/payments/contract.ts';
import { beginTwoStep, confirmTwoStep } from '#shared/security/contract.ts';
import { VERSION } from '#shared/version.ts';
import { exampleOf } from '../api/walls/examples.ts';
import { buildFixture } from '../api/walls/fixture.ts';
import { codeFor } from '../support/authenticator.ts';
import { addBilledPractice, bookkeeping } from '../support/billing.ts';
import { TOXIN } from '../support/builders.ts';
import { openMailbox } from '../support/mailbox.ts';
import { brokenRules } from '../support/verifying.ts';
import { PASSWORD, World } from '../support/world.ts';
import { ACCESS_FILE, archiveOf, pack } from './archive.ts';

const archive = archiveOf(`${VERSION}-${Object.keys(MIGRATIONS).at(-1).split('-')[0]}`);

const MORE_EXAMPLES = {
  saveBankAccount: 'Owner',
  saveOpeningHours: 'Owner',
  amendVisit: 'Doctor',
  recordOutcome: 'Nurse+',
  setMinimumStock: 'Nurse+',
  contactManager: 'Owner',
  createTemplate: 'Owner',
  askAssistant: 'Owner',
  adoptBook: 'Owner',
  assignArea: 'Owner',
  switchProduct: 'Owner',
  saveFeedback: 'Owner',
  payInvoice: 'Owner',
  setPhotoConsent: 'Nurse+',
  makeReferralLink: 'Nurse+',
  tickFirstStep: 'Nurse+',
  waiveVisit: 'Nurse+',
  applyVoucher: 'Nurse+',
  sendBroadcast: 'Super admin',
  saveLedgerItem: 'Super admin',
  createProduct: 'Super admin',
  setClinicFrequency: 'Super admin',
  saveEmailTemplate: 'Super admin',
  saveRole: 'Super admin',
  saveShopPage: 'Super admin',
  createVoucher: 'Super admin',
};

async function addRarerRecords(world, { shared, callers }) {
  for (const [name, role] of Object.entries(MORE_EXAMPLES)) {
    const [declared, me] = [declaredCalls.find((each) => each.name === name), callers[role]];
    await me.call(
      declared.call,
      await exampleOf(declared, declaredCalls)({ world, shared, me, own: me.tenant, preset: {} }),
    );
  }
}

async function addFeesAndRefund(world) {
  const [books, practice] = [
    bookkeeping(world),
    await addBilledPractice(world, 2500, { drugBook: { ...TOXIN, strength: '50 units a vial' } }),
  ];
  const { invoice, total } = practice.order;
  await practice.treat({ Forehead: 4 });
  await books.prepare(practice);
  await books.pay(invoice.id, total);
  await books.credit(invoice.id, [{ key: practice.storeProductId, amount: 1100 }]);
  await world.admin.call(recordRefund, { invoiceId: invoice.id, amount: 1100 });
}

test(`keeps a network with something of every kind as ${archive}`, async () => {
  expect(existsSync(archive), 'This release is already kept').toBe(false);
  await using world = await (await new World().start()).setUp();
  await using mailbox = await openMailbox();
  const { admin } = world;
  await addFeesAndRefund(world);
  await addRarerRecords(world, await buildFixture(world, mailbox.settings));
  await admin.call(stopBackups);
  const { key: twoStepKey } = await admin.call(beginTwoStep, { password: PASSWORD });
  await admin.call(confirmTwoStep, { code: codeFor(twoStepKey, world.now) });
  expect(await brokenRules(world.server.services)).toEqual([]);
  await world.stop();

  const access = { now: world.now, ...admin.credentials, twoStepKey };
  writeFileSync(join(world.dataFolder, ACCESS_FILE), JSON.stringify(access));
  await pack(world.dataFolder, archive);
});
