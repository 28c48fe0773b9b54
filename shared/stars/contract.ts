import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { text } from '../api/fields.ts';

const PagePath = z
  .string()
  .max(1000)
  .regex(/^(\/[\w-]+)+(\?[\w%+*.=&-]*)?$/, 'Give the path of a page in this app.');

export const StarredPage = z.object({ path: PagePath, title: text(200) });
export type StarredPage = z.infer<typeof StarredPage>;

const Stars = z.object({ pages: z.array(StarredPage) });

export const listStars = query({
  summary: 'List my starred pages',
  path: '/api/v1/starred-pages',
  input: NoInput,
  result: Stars,
});

export const starPage = command({
  summary: 'Star a page',
  path: '/api/v1/starred-pages',
  input: StarredPage,
  result: Stars,
});

export const unstarPage = command({
  summary: "Take a page's star off",
  method: 'DELETE',
  path: '/api/v1/starred-pages',
  input: z.object({ path: PagePath }),
  result: Stars,
});
