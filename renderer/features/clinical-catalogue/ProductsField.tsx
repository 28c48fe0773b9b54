import type { ReactElement } from 'react';
import { type ClinicalProduct, listClinicalProducts } from '#shared/clinical-catalogue/contract.ts';
import { useOwnOrganizationId } from '../../app/workspace.ts';
import { RecordsField, type Source, sourceOf } from '../../ui/form/RecordFields.tsx';
import type { Choice } from '../../ui/form/suggesting.tsx';

const describe = ({ id, name, strength }: ClinicalProduct): Choice => ({ id, name, detail: strength });

/** Fills a form's `products` from the organisation's own and the network's. */
export function ProductsField(labels: { label: string; help?: string }): ReactElement {
  const organizationId = useOwnOrganizationId();
  const sources = [...(organizationId ? [{ organizationId }] : []), {}].map((whose) =>
    sourceOf(listClinicalProducts, describe, whose),
  );
  const source: Source = {
    key: [listClinicalProducts.path, 'choices', organizationId],
    find: async (search, signal) =>
      (await Promise.all(sources.map(({ find }) => find(search, signal)))).flat(),
  };
  return <RecordsField name="products" source={source} isOptional {...labels} />;
}
