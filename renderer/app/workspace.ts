/** Who is working, in which area, at which clinic: what every page inside the shell can rely on. */
import { type ParamParseKey, useParams } from 'react-router-dom';
import { unfinishedStep } from '#shared/access/landing.ts';
import type { Permission } from '#shared/access/permissions.ts';
import { fillPath, pathParameters, queryString } from '#shared/api/request.ts';
import type { ReachableClinic, User } from '#shared/auth/contract.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { LOCAL_ZONE } from '../ui/local-time.ts';
import { requiredContext } from './context.ts';
import { type Area, isPermitted, type Screen } from './screen.ts';

export interface Workspace {
  user: User;
  area: Area;
  clinic: ReachableClinic | undefined;
  selectClinic: (id: string) => void;
}

export const [WorkspaceContext, useWorkspace] = requiredContext<Workspace>('Workspace');
export const [ScreenContext, useScreen] = requiredContext<Screen>('Screen');

/** For screens that are declared `isPerClinic`, which open only once there is a clinic. */
export function useClinic(): ReachableClinic {
  const { clinic } = useWorkspace();
  if (!clinic) throw new Error('This screen must be declared isPerClinic.');
  return clinic;
}

export function useTimeZone(): string {
  return useWorkspace().clinic?.timeZone ?? LOCAL_ZONE;
}

/** On the selected clinic's clock, so that it agrees with the drug book. */
export function useClinicTime(): (instant: string) => string {
  const timeZone = useTimeZone();
  return (instant) => formatInstant(instant, timeZone);
}

/** True while one page must be finished before any other opens. */
export function useIsGated(): boolean {
  const { area, user } = useWorkspace();
  return unfinishedStep(area.name, user) !== undefined;
}

/** Undefined for the network's own people, and for anyone who is not placed yet. */
export function useOwnOrganizationId(): string | undefined {
  return useWorkspace().user.organizations[0]?._id;
}

export function useHolds(permission: Permission): boolean {
  return useWorkspace().user.permissions.includes(permission);
}

/** A path's parameters. Any other value goes in the query string. */
type LinkValues<Path extends string> = Path extends `${string}:${string}`
  ? [Record<ParamParseKey<Path>, string> & Record<string, string | undefined>]
  : [Record<string, string | undefined>?];

export interface Links {
  /** Whether this area has the screen and this person may open it. */
  canOpen: (screen: Screen) => boolean;
  to: <Path extends string>(screen: Screen<Path>, ...values: LinkValues<Path>) => string;
}

export function useLinks(): Links {
  const { area, user } = useWorkspace();
  return {
    canOpen: (screen) => area.paths.has(screen) && isPermitted(screen, user),
    to(screen, ...[values = {}]) {
      const path = area.paths.get(screen);
      if (path === undefined) throw new Error(`The ${area.name} area has no screen at ${screen.path}.`);
      const search = Object.entries(values).filter(([name]) => !pathParameters(path).includes(name));
      return fillPath(path, values) + queryString(Object.fromEntries(search));
    },
  };
}

/** Where a form goes back to: the first of its screen's parents that this person can open. */
export function useParentPath(): string {
  const links = useLinks();
  const { area } = useWorkspace();
  const parent = [useScreen().parent ?? []].flat().find(links.canOpen);
  return parent ? links.to(parent) : `/${area.name}`;
}

export function useParameter(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`This screen's path has no :${name}.`);
  return value;
}
