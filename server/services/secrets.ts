import { createCipheriv, createDecipheriv, createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Secrets {
  encrypt(plain: string): string;
  decrypt(sealed: string): string;
  /** A keyed digest, for recognising input again when it may hold a password. */
  fingerprint(text: string): string;
}

export const KEY_FILE = 'viridian.key';

export function readDataKey(dataFolder: string): Buffer {
  const file = join(dataFolder, KEY_FILE);
  const given = process.env.VIRIDIAN_KEY;
  if (!given && !existsSync(file)) {
    writeFileSync(file, randomBytes(KEY_BYTES).toString('base64'), { mode: 0o600, flag: 'wx', flush: true });
  }
  const key = Buffer.from(given || readFileSync(file, 'utf8'), 'base64');
  if (key.length !== KEY_BYTES) {
    throw new Error(`${given ? 'VIRIDIAN_KEY' : file} must hold ${KEY_BYTES} random bytes in base64.`);
  }
  return key;
}

/** Uses the installation's data key: `VIRIDIAN_KEY`, else an owner-only file in the data folder. */
export function openSecrets(dataFolder: string): Secrets {
  const dataKey = readDataKey(dataFolder);
  const keyFor = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', dataKey, '', purpose, KEY_BYTES));
  const [encryptionKey, fingerprintKey] = [keyFor('encryption'), keyFor('fingerprint')];

  return {
    encrypt(plain) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, encryptionKey, nonce);
      const body = Buffer.concat([cipher.update(plain, 'utf8'), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
    },
    decrypt(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(CIPHER, encryptionKey, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString('utf8');
    },
    fingerprint: (text) => createHmac('sha256', fingerprintKey).update(text).digest('hex'),
  };
}

export function randomToken(): string {
  return randomBytes(KEY_BYTES).toString('base64url');
}

/** Enough for random tokens and codes. Passwords need `hashPassword`. */
export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
