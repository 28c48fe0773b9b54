import type { Tokens } from '#shared/auth/tokens.ts';
import { readSecret, removeSecret, writeSecret } from './keychain.ts';

/** The sign-in to one server. Its tokens stay in this process and the keychain. */
export class Credentials {
  accessToken: string | undefined;
  /** Whether the sign-in will outlast a restart. */
  isRemembered = false;

  readonly #account: string;
  #refreshToken: Promise<string | undefined>;

  constructor(account: string) {
    this.#account = account;
    this.#refreshToken = readSecret(account);
  }

  refreshToken(): Promise<string | undefined> {
    return this.#refreshToken;
  }

  async keep({ accessToken, refreshToken }: Tokens, rememberMe: boolean): Promise<void> {
    this.accessToken = accessToken;
    this.#refreshToken = Promise.resolve(refreshToken);
    this.isRemembered = rememberMe && (await writeSecret(this.#account, refreshToken));
    if (!this.isRemembered) await removeSecret(this.#account);
  }

  async forget(): Promise<void> {
    this.accessToken = undefined;
    this.#refreshToken = Promise.resolve(undefined);
    this.isRemembered = false;
    await removeSecret(this.#account);
  }
}
