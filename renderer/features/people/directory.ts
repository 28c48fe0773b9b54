import { pathParameters } from '#shared/api/request.ts';
import { type Links, useLinks, useScreen } from '../../app/workspace.ts';
import { appUsers, DIRECTORIES, type Directory, staff } from './screens.ts';

/** The directory that this page belongs to, or else the area's list of everyone. */
export function useDirectory(): Directory {
  const shown = useScreen();
  const { canOpen } = useLinks();
  const own = DIRECTORIES.find(({ list, add, person }) => [list, add, person].includes(shown));
  return own ?? (canOpen(appUsers.list) ? appUsers : staff);
}

export function pathOfPerson(links: Links, { person }: Directory, id: string): string {
  return links.to(person, Object.fromEntries(pathParameters(person.path).map((name) => [name, id])));
}
