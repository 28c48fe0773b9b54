import type { ReactElement } from 'react';
import type { Organization } from '#shared/organizations/contract.ts';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { franchise, organization } from './screens.ts';

export function OrganizationLink({
  id,
  name,
  kind,
}: Pick<Organization, 'id' | 'name' | 'kind'>): ReactElement {
  const target =
    kind === 'franchise'
      ? { screen: franchise, values: { franchiseId: id } }
      : { screen: organization, values: { organizationId: id } };
  return <ScreenLink {...target}>{name}</ScreenLink>;
}
