/** A screen is declared once and mounted by each area that has it. Routes, menus, breadcrumbs and links follow. */
import type { IconName } from '@blueprintjs/core';
import type { ComponentType } from 'react';
import type { Permission } from '#shared/access/permissions.ts';
import type { AreaName } from '#shared/access/roles.ts';
import type { RegionProfile } from '#shared/values/regions.ts';

export type PageLoader = () => Promise<{ default: ComponentType }>;

export interface Screen<Path extends string = string> {
  /** Below the area's prefix. */
  path: Path;
  title: string | ((region: RegionProfile) => string);
  icon?: IconName;
  parent?: Screen;
  needs?: Permission;
  /** The page is about the selected clinic, and starts afresh when that changes. */
  isPerClinic?: boolean;
  page: PageLoader;
}

export function screen<const Path extends string>(declaration: Screen<Path>): Screen<Path> {
  return declaration;
}

export interface MenuGroup {
  title: string;
  screens: Screen[];
}

export interface Area {
  name: AreaName;
  menu: MenuGroup[];
  /** Every screen of the area, menu first, with its whole path. */
  paths: Map<Screen, string>;
}

interface AreaDeclaration {
  name: AreaName;
  menu: MenuGroup[];
  /** Screens that are reached by links and not from the menu. */
  others: Screen[];
  /** Where the specification gives a screen another path in this area. */
  moved?: [Screen, string][];
}

export function area({ name, menu, others, moved }: AreaDeclaration): Area {
  const pathOverrides = new Map(moved);
  const screens = [...menu.flatMap((group) => group.screens), ...others];
  return {
    name,
    menu,
    paths: new Map(screens.map((each) => [each, `/${name}/${pathOverrides.get(each) ?? each.path}`])),
  };
}

export function titleOf({ title }: Screen, region: RegionProfile): string {
  return typeof title === 'string' ? title : title(region);
}

export function ancestorsOf({ parent }: Screen): Screen[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

export function isPermitted({ needs }: Screen, permissions: readonly Permission[]): boolean {
  return needs === undefined || permissions.includes(needs);
}
