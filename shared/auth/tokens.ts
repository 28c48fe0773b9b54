import { z } from 'zod';
import type { SessionChange } from '../api/call.ts';

export const Tokens = z.object({
  accessToken: z.string(),
  refreshToken: z.string(),
  refreshTokenExpiresIn: z.int().describe('Seconds.'),
});
export type Tokens = z.infer<typeof Tokens>;

const Remembered = z.looseObject({ rememberMe: z.boolean() });
const Started = Remembered.extend({ token: Tokens });
const Renewed = Remembered.extend(Tokens.shape);

export interface SeparatedAnswer {
  tokens: Tokens;
  rememberMe: boolean;
  /** What a page may see. */
  rest: Record<string, unknown>;
}

/** Takes the tokens out of a sign-in or refresh answer, for a cookie jar or a keychain to keep. */
export function separateTokens(change: Exclude<SessionChange, 'ended'>, data: unknown): SeparatedAnswer {
  if (change === 'started') {
    const { token, ...rest } = Started.parse(data);
    return { tokens: token, rememberMe: rest.rememberMe, rest };
  }
  const { accessToken, refreshToken, refreshTokenExpiresIn, ...rest } = Renewed.parse(data);
  return { tokens: { accessToken, refreshToken, refreshTokenExpiresIn }, rememberMe: rest.rememberMe, rest };
}
