import type { SupplierClinic } from '#shared/suppliers/contract.ts';
import { formatShortDate } from '#shared/values/dates.ts';
import { type Column, TwoLines } from '../../ui/list/DataTable.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { clinic } from '../clinics/screens.ts';

export const CLINIC_COLUMNS: Column<SupplierClinic>[] = [
  {
    title: 'Clinic',
    cell: ({ id, name, suburb, state }) => (
      <TwoLines below={`${suburb} ${state}`}>
        <ScreenLink screen={clinic} values={{ clinicId: id }}>
          {name}
        </ScreenLink>
      </TwoLines>
    ),
  },
  {
    title: 'Last order',
    cell: ({ lastOrderedOn }) => (lastOrderedOn ? formatShortDate(lastOrderedOn) : 'Never'),
  },
  { title: 'Orders', isFigure: true, cell: ({ orderCount }) => orderCount },
];
