import { createRequire } from 'node:module';
import { safeStorage } from 'electron';
import { PRODUCT_NAME } from '#shared/constants.ts';
import { readPreferences, savePreferences } from './preferences.ts';

/** Somewhere that the operating system guards. Every method rejects when it is not available. */
interface Keychain {
  read(account: string): Promise<string | null>;
  write(account: string, secret: string): Promise<void>;
  remove(account: string): Promise<unknown>;
}

interface Keytar {
  getPassword(service: string, account: string): Promise<string | null>;
  setPassword(service: string, account: string, password: string): Promise<void>;
  deletePassword(service: string, account: string): Promise<boolean>;
}

// keytar is optional: it may have failed to compile, or its system library may be missing.
const keytar = (): Keytar => createRequire(import.meta.url)('keytar');

const systemKeychain: Keychain = {
  read: async (account) => keytar().getPassword(PRODUCT_NAME, account),
  write: async (account, secret) => keytar().setPassword(PRODUCT_NAME, account, secret),
  remove: async (account) => keytar().deletePassword(PRODUCT_NAME, account),
};

function requireRealEncryption(): void {
  // With no keyring, Chromium "encrypts" with a password that is printed in its source.
  const isPlainText =
    process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text';
  if (isPlainText || !safeStorage.isEncryptionAvailable()) throw new Error('This computer has no keyring.');
}

const sealedPreferences: Keychain = {
  async read(account) {
    const sealed = readPreferences().sealedTokens[account];
    if (!sealed) return null;
    requireRealEncryption();
    return safeStorage.decryptString(Buffer.from(sealed, 'base64'));
  },
  async write(account, secret) {
    requireRealEncryption();
    const sealed = safeStorage.encryptString(secret).toString('base64');
    savePreferences({ sealedTokens: { ...readPreferences().sealedTokens, [account]: sealed } });
  },
  async remove(account) {
    const { [account]: removed, ...sealedTokens } = readPreferences().sealedTokens;
    if (removed) savePreferences({ sealedTokens });
  },
};

const KEYCHAINS = [systemKeychain, sealedPreferences];

export async function readSecret(account: string): Promise<string | undefined> {
  const attempts = await Promise.allSettled(KEYCHAINS.map((keychain) => keychain.read(account)));
  return attempts.flatMap((attempt) =>
    attempt.status === 'fulfilled' && attempt.value ? [attempt.value] : [],
  )[0];
}

/** Answers whether any keychain took it. If none did, the secret lives only as long as the app runs. */
export async function writeSecret(account: string, secret: string): Promise<boolean> {
  for (const keychain of KEYCHAINS) {
    const [attempt] = await Promise.allSettled([keychain.write(account, secret)]);
    if (attempt.status === 'rejected') continue;
    await Promise.allSettled(
      KEYCHAINS.filter((other) => other !== keychain).map((other) => other.remove(account)),
    );
    return true;
  }
  return false;
}

export async function removeSecret(account: string): Promise<void> {
  await Promise.allSettled(KEYCHAINS.map((keychain) => keychain.remove(account)));
}
