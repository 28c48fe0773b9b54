import { AreaName, ROLES } from '#shared/access/roles.ts';
import type { ArticleKind } from '#shared/articles/article.ts';
import type { Option } from '../../ui/form/choice-fields.tsx';

const profileOf = (area: AreaName): (typeof ROLES)[keyof typeof ROLES] | undefined =>
  Object.values(ROLES).find((role) => role.area === area);

const nameArea = (area: AreaName): string => profileOf(area)?.label ?? area;

export function nameAudience(audience: AreaName[]): string {
  return audience.length === 0 ? 'Everyone' : audience.map(nameArea).join(', ');
}

/** Suppliers and the network's own people have only a notice board. */
export function audienceOptions(kind: ArticleKind): Option[] {
  const hasClinics = (area: AreaName): boolean =>
    ['organization', 'clinics'].includes(profileOf(area)?.reach ?? '');
  return AreaName.options
    .filter((area) => kind === 'notice' || hasClinics(area))
    .map((value) => ({ value, label: nameArea(value) }));
}
