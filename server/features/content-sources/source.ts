/** What every outside source of articles has in common. */
import { z } from 'zod';
import { Named } from '#shared/api/fields.ts';
import type { ArticleDetails, ArticleKind, ContentSource } from '#shared/articles/article.ts';
import { type SealedSetting, sealedSetting } from '../settings/sealed.ts';

const SourceAccount = z.object({
  repository: z.string(),
  token: z.string(),
  address: z.string(),
  /** The files that are copied count as this person's uploads. */
  connectedBy: Named,
});
export type SourceAccount = z.infer<typeof SourceAccount>;

export function accountOf(source: ContentSource): SealedSetting<SourceAccount> {
  return sealedSetting(source, SourceAccount);
}

export interface Copier {
  /** Each answers the id of our copy. */
  picture: (url: string) => Promise<string>;
  attachment: (url: string) => Promise<string>;
}

/** One article as its source lists it. */
export interface Original {
  id: string;
  title: string;
  kind: ArticleKind;
  /** Changes whenever the article does. */
  stamp: string;
  publishedAt?: string;
  /** Apart from the rest, so that it can be narrowed even when the rest cannot be read. */
  audience: string[];
  /** Copies the pictures in its body. The answer is checked and cleaned like anything typed. */
  read: (
    copier: Copier,
  ) => Promise<
    Partial<Record<keyof ArticleDetails, unknown>> & { pictureUrl?: string; attachmentUrl?: string }
  >;
}

export interface Source {
  /** Where its files are served from. Nothing is fetched from any other host. */
  fileHosts: RegExp;
  /** Everything that it holds, or a `VendorFailure`. Never a part, since what is missing is deleted. */
  list: (account: SourceAccount) => Promise<Original[]>;
}

export const MOST_PAGES = 100;

/** One line of at most this many characters. */
export function lineOf(text: string, longest: number): string {
  const line = text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length <= longest ? line : `${line.slice(0, longest - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
