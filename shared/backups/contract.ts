import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { Saved, text } from '../api/fields.ts';
import { BACKUPS } from '../constants.ts';

export const BackupStatus = z.enum(['waiting', 'running', 'done', 'failed']);
export type BackupStatus = z.infer<typeof BackupStatus>;

export const Backup = z.object({
  id: z.uuid(),
  status: BackupStatus,
  path: z.string(),
  size: z.int().describe('In bytes.'),
  problem: z.string().describe('Why it failed, or what a finished one lacks.'),
  createdAt: z.iso.datetime(),
});
export type Backup = z.infer<typeof Backup>;

export const Backups = z.object({
  isAvailable: z.boolean().describe('False on PostgreSQL, which has tools of its own.'),
  isUnconfirmedCopy: z
    .boolean()
    .describe('This data was restored, and sends nothing until that is confirmed.'),
  plan: z.object({ folder: z.string(), keep: z.int(), hasPassphrase: z.boolean() }).nullable(),
  warning: z.string().describe('Empty while there is a recent backup.'),
  backups: z.array(Backup).describe('Newest first.'),
});
export type Backups = z.infer<typeof Backups>;

export const getBackups = query({
  summary: 'Where backups go, and those that have been made',
  path: '/api/v1/admins/backups',
  input: NoInput,
  result: Backups,
});

export const BackupPlanInput = z
  .object({
    folder: text(1000).describe("A folder that exists on the server's computer."),
    keep: z.int().min(1).max(BACKUPS.mostKept),
    hasPassphrase: z.boolean(),
    passphrase: z.string().max(500).default('').describe('Never read back. Empty keeps the saved one.'),
    confirmPassphrase: z.string().max(500).default(''),
  })
  .superRefine(({ hasPassphrase, passphrase, confirmPassphrase }, context) => {
    if (!hasPassphrase) return;
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (passphrase !== '' && passphrase.length < BACKUPS.shortestPassphrase)
      refuse('passphrase', `Use at least ${BACKUPS.shortestPassphrase} characters.`);
    if (passphrase !== confirmPassphrase) refuse('confirmPassphrase', 'Type the same passphrase twice.');
  });

export const saveBackupPlan = command({
  summary: 'Back up to a folder now, and then every day',
  method: 'PUT',
  path: '/api/v1/admins/backups/plan',
  input: BackupPlanInput,
  result: Backups,
});

export const stopBackups = command({
  summary: 'Make no more backups. Those that have been made stay',
  method: 'DELETE',
  path: '/api/v1/admins/backups/plan',
  input: NoInput,
  result: Backups,
});

export const startBackup = command({
  summary: 'Begin a backup now',
  path: '/api/v1/admins/backups',
  input: NoInput,
  result: Saved,
});

export const confirmRestore = command({
  summary:
    'Say that this restored copy is now the real installation, so that mail, collections and accounting go on',
  path: '/api/v1/admins/backups/confirm-restore',
  input: NoInput,
  result: Backups,
});
