import { useSearchParams } from 'react-router-dom';
import type { z } from 'zod';

export type UrlChanges = Record<string, string | number | undefined>;

/**
 * Keeps a page's filters, sort and page number in the URL. A value that the schema refuses is dropped,
 * so an edited address never breaks the page. Any change but of `page` returns to the first page.
 */
export function useUrlState<State>(
  schema: z.ZodType<State>,
  fixed: Record<string, unknown> = {},
): [State, (changes: UrlChanges) => void] {
  const [search, setSearch] = useSearchParams();
  const given = Object.fromEntries(search);
  const refused = schema.safeParse({ ...given, ...fixed }).error?.issues.map(({ path }) => path[0]) ?? [];
  const accepted = Object.entries(given).filter(([name]) => !refused.includes(name));

  function change(changes: UrlChanges): void {
    const merged: UrlChanges = { ...given, page: undefined, ...changes };
    const values = Object.entries(merged).filter(([, value]) => value !== undefined && value !== '');
    setSearch(
      values.map(([name, value]): [string, string] => [name, String(value)]),
      { replace: true },
    );
  }
  return [schema.parse({ ...Object.fromEntries(accepted), ...fixed }), change];
}
