import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { startChores } from '#server/background.ts';
import { remindPatients } from '#server/features/appointments/reminders.ts';
import { unlessCopy } from '#server/features/backups/restored.ts';
import { restoreBackup } from '#server/features/backups/restoring.ts';
import { backUpWhenDue } from '#server/features/backups/schedule.ts';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import { relativePathOf } from '#server/services/file-store.ts';
import { bookAppointment } from '#shared/appointments/contract.ts';
import { uploadArticlePicture } from '#shared/articles/contract.ts';
import { myDetails, signIn } from '#shared/auth/contract.ts';
import { confirmRestore, getBackups, saveBackupPlan, startBackup } from '#shared/backups/contract.ts';
import { saveBankAccount } from '#shared/banking/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { forgotPassword } from '#shared/links/contract.ts';
import { saveMailServer } from '#shared/mail/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { beginTwoStep, confirmTwoStep } from '#shared/security/contract.ts';
import { codeFor } from '../support/authenticator.ts';
import { ACCOUNT } from '../support/billing.ts';
import { addPatient, addPractice } from '../support/builders.ts';
import { photo, PNG } from '../support/files.ts';
import { openMailbox } from '../support/mailbox.ts';
import { IS_POSTGRES, PASSWORD, World } from '../support/world.ts';

const PASSPHRASE = 'café on the corso';

let world, folder;
beforeEach(async () => {
  world = await (await new World().start()).setUp();
  folder = fs.mkdtempSync(join(tmpdir(), 'viridian-backups-'));
});
afterEach(async () => {
  await world[Symbol.asyncDispose]();
  fs.rmSync(folder, { recursive: true, force: true });
});

const plan = (details) => ({ folder, keep: 2, hasPassphrase: false, ...details });
const LOCKED = { hasPassphrase: true, passphrase: PASSPHRASE, confirmPassphrase: PASSPHRASE };

async function backUp() {
  await backUpWhenDue(world.server.services);
  return (await world.admin.call(getBackups)).backups[0];
}

async function warning() {
  const { tasks } = await world.admin.call(listTasks);
  return tasks.find(({ path }) => path === 'settings/backups')?.title;
}

test.runIf(IS_POSTGRES)('on PostgreSQL none is offered, made or asked for', async () => {
  expect([(await world.admin.call(getBackups)).isAvailable, await warning()]).toEqual([false, undefined]);
  await world.admin.call(saveBackupPlan, plan());
  await backUp();
  expect(fs.readdirSync(folder)).toEqual([]);
});

describe.skipIf(IS_POSTGRES)('on SQLite', () => {
  test('one is made each day and the oldest goes; a missing drive fails clearly, warns, and loses none', async () => {
    expect(await warning()).toBe('Nothing is being backed up');
    for (const wrong of ['backups', join(folder, 'missing'), world.dataFolder])
      expect((await world.admin.attempt(saveBackupPlan, plan({ folder: wrong }))).body.fields).toHaveProperty(
        'folder',
      );
    fs.writeFileSync(join(folder, 'viridian-of-another.tar.gz'), '');
    await world.admin.call(saveBackupPlan, plan());

    const made = [];
    for (const hours of [0, 23, 1, 24]) {
      world.wait(hours * DURATION.hour);
      made.push(basename((await backUp()).path));
    }
    expect([new Set(made).size, await warning()]).toEqual([3, undefined]);
    const kept = [made[2], made[3], 'viridian-of-another.tar.gz'];
    expect(fs.readdirSync(folder)).toEqual(kept);

    fs.renameSync(folder, `${folder}-unplugged`);
    world.wait(DURATION.day);
    expect(await backUp()).toMatchObject({
      status: 'failed',
      problem: expect.stringContaining('plug the drive in'),
    });
    expect(await warning()).toBe('The last backup failed');
    world.wait(2 * DURATION.day);
    await backUp();
    expect(await warning()).toBe('The last backup is 3 days old');

    fs.renameSync(`${folder}-unplugged`, folder);
    expect(fs.readdirSync(folder)).toEqual(kept);
    world.wait(DURATION.hour / 2);
    expect([(await backUp()).status, await warning()]).toEqual(['done', undefined]);
  });

  test('one made under a wrong clock neither stops the others nor hurries them', async () => {
    await world.admin.call(saveBackupPlan, plan());
    await backUp();
    for (const days of [30, -30, 0, -30, 0, 31]) {
      world.wait(days * DURATION.day);
      await backUpWhenDue(world.server.services);
    }
    const dates = fs.readdirSync(folder).map((name) => name.slice(9, 19));
    expect(dates).toEqual(['2026-03-02', '2026-03-03', '2026-04-01']);

    fs.rmSync(join(folder, fs.readdirSync(folder)[0]));
    expect((await world.admin.call(getBackups)).backups.map(({ status }) => status)).toEqual([
      'done',
      'done',
      'failed',
    ]);
  });

  test('the last one that had a file outlives the others once that file is lost', async () => {
    const { id } = await world.admin.call(uploadArticlePicture, {}, { file: photo() });
    await world.admin.call(saveBackupPlan, plan({ keep: 1 }));
    const whole = await backUp();
    expect(execFileSync('tar', ['-xzOf', whole.path, relativePathOf(id)])).toEqual(PNG);

    fs.rmSync(join(world.dataFolder, relativePathOf(id)));
    let latest;
    for (let again = 0; again < 2; again++) {
      world.wait(DURATION.minute);
      await world.admin.call(startBackup);
      latest = await backUp();
    }
    expect([latest.problem, await warning()]).toEqual([
      'The data folder has lost 1 uploaded file.',
      'The last backup lacks some files',
    ]);
    expect(fs.readdirSync(folder)).toEqual([basename(whole.path), basename(latest.path)]);
  });

  test('restored on a clean computer, it has the records, files and secrets, and sends no old mail', async () => {
    await using mailbox = await openMailbox();
    const practice = await addPractice(world);
    const { nurse, clinicId } = practice;
    const patientId = await addPatient(practice, { email: 'zoe@patient.test' });
    const startsAt = new Date(Date.parse(world.now) + 47 * DURATION.hour).toISOString();
    await nurse.call(bookAppointment, {
      clinicId,
      patientId,
      practitionerId: nurse.user.id,
      startsAt,
      minutes: 30,
    });
    const { key } = await nurse.call(beginTwoStep, { password: PASSWORD });
    await nurse.call(confirmTwoStep, { code: codeFor(key, world.now) });
    const document = await nurse.call(uploadDocument, {}, { file: photo() });
    await world.admin.call(saveBankAccount, { clinicId, ...ACCOUNT, password: PASSWORD });
    await world.admin.call(saveMailServer, mailbox.settings);
    await world.nobody.call(forgotPassword, { email: nurse.user.email });
    await world.admin.call(saveBackupPlan, plan(LOCKED));

    // The clinic goes on working meanwhile.
    const [{ path: file }] = await Promise.all([backUp(), addPatient(practice, { firstName: 'Meanwhile' })]);
    expect(fs.readFileSync(file).subarray(0, 18).toString()).toBe('age-encryption.org');

    await using restored = new World();
    Object.assign(restored, { dataFolder: join(folder, 'new computer'), now: world.now });
    restored.wait(30 * DURATION.hour);
    const order = { file, dataFolder: restored.dataFolder, clock: () => restored.now };
    await expect(restoreBackup({ ...order, passphrase: '' })).rejects.toThrow('Enter its passphrase');
    await expect(restoreBackup({ ...order, passphrase: 'another' })).rejects.toThrow('does not open');
    await restoreBackup({ ...order, passphrase: PASSPHRASE.normalize('NFD') });
    const { services } = (await restored.start()).server;

    await remindPatients(services);
    await deliverDueMail(services);
    const outbox = await restored.database.read.selectFrom('outbox').selectAll().execute();
    expect(outbox.map(({ recipient }) => recipient)).toEqual(
      expect.arrayContaining([nurse.user.email, 'zoe@patient.test']),
    );
    expect([new Set(outbox.map(({ status }) => status)), mailbox.mailTo('zoe@patient.test')]).toEqual([
      new Set(['kept']),
      [],
    ]);

    const headers = { authorization: `Bearer ${nurse.token}` };
    restored.now = world.now;
    expect((await restored.nobody.attempt(myDetails, {}, { headers })).status).toBe(401);
    expect(Buffer.from(await (await fetch(restored.url + document.url)).arrayBuffer())).toEqual(PNG);
    restored.wait(DURATION.minute);
    expect((await restored.nobody.attempt(signIn, nurse.credentials)).body.code).toBe('two_step_needed');
    await restored.nobody.call(signIn, { ...nurse.credentials, code: codeFor(key, restored.now) });
    const { encryptedNumbers } = await restored.database.read
      .selectFrom('bankAccounts')
      .selectAll()
      .executeTakeFirst();
    expect(services.secrets.decrypt(encryptedNumbers)).toContain(ACCOUNT.accountNumber);
    expect(await (await restored.signIn(world.admin.user.email)).call(getBackups)).toMatchObject({
      plan: null,
      backups: [],
    });

    await restored.nobody.call(forgotPassword, { email: nurse.user.email });
    await unlessCopy(deliverDueMail)(services);
    const statuses = async () =>
      await restored.database.read
        .selectFrom('outbox')
        .select(['status', 'attempts'])
        .where('status', '!=', 'kept')
        .execute();
    expect(await statuses()).toEqual([{ status: 'waiting', attempts: 0 }]);
    await (await restored.signIn(world.admin.user.email)).call(confirmRestore);
    const stopChores = startChores(services, (error) => expect.unreachable(error));
    await expect.poll(statuses, { timeout: 20_000 }).toEqual([{ status: 'sent', attempts: 1 }]);
    await stopChores();
  });

  test('nothing is replaced while in use, or by a damaged or newer backup; what is replaced is kept', async () => {
    await world.admin.call(saveBackupPlan, plan());
    const { path } = await backUp();
    const { nurse } = await addPractice(world);
    await world.database.transact((tx) =>
      tx.withoutPlugins().insertInto('kysely_migration').values({ name: '999', timestamp: '' }).execute(),
    );
    await world.admin.call(startBackup);
    const newer = fs.readFileSync((await backUp()).path);
    const restore = (file) => restoreBackup({ file, passphrase: '', dataFolder: world.dataFolder });
    await expect(restore(path)).rejects.toThrow('Stop it first');
    await world.stop();

    const sound = fs.readFileSync(path);
    const flipped = (at) =>
      Buffer.from(sound).fill(sound.at(at) ^ 1, sound.length + at, sound.length + at + 1);
    const before = [
      fs.readdirSync(world.dataFolder),
      fs.readFileSync(join(world.dataFolder, 'viridian.db')).toString('hex'),
    ];
    for (const [bytes, reason] of [
      [sound.subarray(0, -20), 'damaged or incomplete'],
      [flipped(-2000), 'damaged or incomplete'],
      [flipped(-6), 'damaged or incomplete'],
      [PNG, 'not a Viridian backup'],
      [Buffer.alloc(0), 'not a Viridian backup'],
      [newer, 'newer version'],
    ]) {
      fs.writeFileSync(join(folder, 'other'), bytes);
      await expect(restore(join(folder, 'other'))).rejects.toThrow(reason);
    }
    expect([
      fs.readdirSync(world.dataFolder),
      fs.readFileSync(join(world.dataFolder, 'viridian.db')).toString('hex'),
    ]).toEqual(before);

    const said = execFileSync(process.execPath, [
      'server/cli.ts',
      'restore',
      path,
      '--data',
      world.dataFolder,
    ]).toString();
    const earlier = new Sqlite(join(/now in (.*)\.$/m.exec(said)[1], 'viridian.db'));
    expect(earlier.prepare('select email from users').pluck().all()).toContain(nurse.user.email);
    earlier.close();
    await world.start();
    expect((await world.nobody.attempt(signIn, nurse.credentials)).status).toBe(401);
    await world.admin.signIn();
  });

  test.each(['restore-checked', 'restore-placing'])(
    'a restore that is cut off in %s is finished at the next start',
    async (stage) => {
      await world.stop();
      const within = (...names) => join(world.dataFolder, ...names);
      fs.mkdirSync(within(stage, 'before-restore'), { recursive: true });
      fs.writeFileSync(within(stage, 'before-restore', 'viridian.db'), 'old');
      fs.renameSync(within('viridian.key'), within(stage, 'viridian.key'));
      if (stage === 'restore-checked') fs.renameSync(within('viridian.db'), within(stage, 'viridian.db'));
      fs.writeFileSync(
        stage === 'restore-checked'
          ? within('viridian.key')
          : within(stage, 'before-restore', 'viridian.key'),
        'old',
      );

      await world.start();
      await world.admin.signIn();
      expect(fs.readdirSync(within('before-restore-1'))).toEqual(['viridian.db', 'viridian.key']);
    },
  );
});
