import { AreaName, ROLES } from '#shared/access/roles.ts';
import type { ArticleKind } from '#shared/articles/article.ts';
import { AUDIENCE_AREAS } from '#shared/broadcasts/contract.ts';
import type { Option } from '../../ui/form/choice-fields.tsx';

const nameArea = (area: AreaName): string => AUDIENCE_AREAS[area];

export function nameAudience(audience: AreaName[]): string {
  return audience.length === 0 ? 'Everyone' : audience.map(nameArea).join(', ');
}

/** Suppliers and the network's own people have only a notice board. */
export function audienceOptions(kind: ArticleKind): Option[] {
  const hasClinics = (area: AreaName): boolean =>
    Object.values(ROLES).some(
      (role) => role.area === area && ['organization', 'clinics'].includes(role.reach),
    );
  return AreaName.options
    .filter((area) => kind === 'notice' || hasClinics(area))
    .map((value) => ({ value, label: nameArea(value) }));
}
