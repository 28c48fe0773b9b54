/** A screen is declared once and mounted by each area that has it. Routes, menus, breadcrumbs and links follow. */
import type { IconName } from '@blueprintjs/core';
import type { ComponentType } from 'react';
import type { Permission } from '#shared/access/permissions.ts';
import type { AreaName } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import type { RegionProfile } from '#shared/values/regions.ts';
import { isFramed, opensInFrame } from './framing.ts';

export type PageLoader = () => Promise<{ default: ComponentType }>;

export interface Screen<Path extends string = string> {
  /** Below the area's prefix. */
  path: Path;
  /** Other paths that the specification gives the same page. */
  aliases?: string[];
  title: string | ((region: RegionProfile) => string);
  /** What the menu calls the tabs that this one comes first among. */
  menuTitle?: string;
  icon?: IconName;
  /** Several, where areas have different ones. */
  parent?: Screen | Screen[];
  needs?: Permission | Permission[];
  /** Any one of these will do. */
  needsEither?: Permission[];
  /** Closed while the organisation's analytics are off. */
  needsAnalytics?: boolean;
  /** The filters in the address go along to the other screens that say so. */
  sharesFilters?: boolean;
  /** Someone without the permission goes to their home page, and not to the page that says so. */
  isQuietlyRefused?: boolean;
  /** The page is about the selected clinic, and starts afresh when that changes. `?clinic=` selects one. */
  isPerClinic?: boolean;
  /** Gives way to a notice while the shop is switched off. */
  isPartOfShop?: boolean;
  /** Any other, opened while the server is away, says so and waits for it. */
  worksOffline?: boolean;
  page: PageLoader;
}

export function screen<const Path extends string>(declaration: Screen<Path>): Screen<Path> {
  return declaration;
}

export interface MenuGroup {
  title: string;
  /** Several screens together are one entry in the menu, and tabs of one another. */
  screens: (Screen | Screen[])[];
}

export interface Area {
  name: AreaName;
  menu: MenuGroup[];
  /** Where the area's bare prefix leads, if not to the landing page. */
  root?: Screen;
  /** Every screen of the area, menu first, with its whole path. */
  paths: Map<Screen, string>;
  /** Every path of the area, aliases included. */
  routes: { screen: Screen; path: string }[];
}

interface AreaDeclaration {
  name: AreaName;
  menu: MenuGroup[];
  root?: Screen;
  /** Screens that are reached by links and not from the menu. */
  others: Screen[];
  /** Where the specification gives a screen another path in this area. */
  moved?: [Screen, string][];
  /** Aliases that a screen has in this area alone. */
  also?: [Screen, ...string[]][];
}

export function area({ name, menu, root, others, moved, also = [] }: AreaDeclaration): Area {
  const pathOverrides = new Map(moved);
  const screens = new Set([...menu.flatMap((group) => group.screens.flat()), ...others]);
  const paths = new Map(
    Array.from(screens, (each) => [each, `/${name}/${pathOverrides.get(each) ?? each.path}`]),
  );
  const routes = [...paths].flatMap(([each, path]) => {
    const local = also.flatMap(([owner, ...aliases]) => (owner === each ? aliases : []));
    const aliases = [...(each.aliases ?? []), ...local].map((alias) => `/${name}/${alias}`);
    return [path, ...aliases].map((route) => ({ screen: each, path: route }));
  });
  return { name, menu, root, paths, routes };
}

/** The screens that share a menu entry with this one, itself included. */
export function tabsOf({ menu }: Area, member: Screen): Screen[] {
  const entries = menu.flatMap((group) => group.screens).map((entry) => [entry].flat());
  return entries.find((entry) => entry.includes(member)) ?? [];
}

export function titleOf({ title }: Screen, region: RegionProfile): string {
  return typeof title === 'string' ? title : title(region);
}

export function ancestorsOf({ parent }: Screen): Screen[] {
  return [parent ?? []].flat().flatMap((each) => [...ancestorsOf(each), each]);
}

/** The way down to a screen, as far as this person can open it. Of several parents it takes the first. */
export function trailOf({ parent }: Screen, canOpen: (screen: Screen) => boolean): Screen[] {
  const parents = [parent ?? []].flat();
  const open = parents.find(canOpen);
  if (open) return [...trailOf(open, canOpen), open];
  return parents[0] ? trailOf(parents[0], canOpen) : [];
}

export function isPermitted(
  { path, needs, needsEither, needsAnalytics }: Screen,
  { permissions, isAnalyticsEnabled }: User,
): boolean {
  if (isFramed && !opensInFrame(path)) return false;
  if (needsAnalytics && !isAnalyticsEnabled) return false;
  const holds = (permission: Permission): boolean => permissions.includes(permission);
  return [needs ?? []].flat().every(holds) && (needsEither?.some(holds) ?? true);
}
