import { type ReactNode } from 'react';
import { PERMISSIONS } from '#shared/access/permissions.ts';
import type { Post } from '#shared/people/person.ts';
import { getPermissions, type HeldPermissions } from '#shared/permissions/contract.ts';
import { useCall } from '../../app/calls.ts';

const SOURCES: Record<HeldPermissions[number]['source'], string> = {
  role: 'With the role',
  customRole: 'From the custom role',
  own: 'Given to them',
};

/** What a post may do, by where each permission comes from. */
export function PermissionSources({ userId, post }: { userId: string; post: Post }): ReactNode {
  const { data: held } = useCall(getPermissions, {
    userId,
    userType: post.role,
    organizationId: post.organization?.id,
  });
  if (held?.length === 0) return 'None yet';
  return Object.entries(SOURCES).map(([source, label]) => {
    const names = (held ?? [])
      .filter((each) => each.source === source)
      .map(({ permission }) => PERMISSIONS[permission.name].name);
    return (
      names.length > 0 && (
        <div key={source}>
          <span className="muted">{label}:</span> {names.join(', ')}
        </div>
      )
    );
  });
}
