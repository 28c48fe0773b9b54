import type { ReactElement } from 'react';
import {
  type AccountLevel,
  createLevel,
  deleteLevel,
  levelsCsv,
  listLevels,
  updateLevel,
} from '#shared/account-levels/contract.ts';
import { formatMoney, formatRate } from '#shared/values/money.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { MoneyField, RateField } from '../../ui/form/number-fields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';

function LevelDialog({ level, onClose }: DialogProps & { level?: AccountLevel }): ReactElement {
  const form = useCallForm<Partial<AccountLevel>, unknown>(level ? updateLevel : createLevel, {
    values: level ?? { name: '', discountRate: 0, monthlyFee: 0 },
    onSaved: closing('Account level saved', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={level ? `Edit ${level.name}` : 'Add account level'}
      submitText="Save level"
      onClose={onClose}
    >
      <TextField name="name" label="Name" isFirst />
      <FieldRow>
        <RateField name="discountRate" label="Discount" whenEmpty={0} help="Off every list price." />
        <MoneyField
          name="monthlyFee"
          label="Monthly fee"
          whenEmpty={0}
          help="Recorded, and not invoiced yet."
        />
      </FieldRow>
    </FormDialog>
  );
}

function Actions({ level }: { level: AccountLevel }): ReactElement {
  const { id, name } = level;
  return (
    <div className="actions">
      <DialogButton
        size="small"
        text="Edit"
        aria-label={`Edit ${name}`}
        dialog={(props) => <LevelDialog {...props} level={level} />}
      />
      <CommandButton
        size="small"
        text="Delete"
        aria-label={`Delete ${name}`}
        disabled={level.clinicCount > 0}
        call={deleteLevel}
        input={{ id }}
        warning={`${name} is deleted for good.`}
        done="Account level deleted"
      />
    </div>
  );
}

export default function LevelsPage(): ReactElement {
  return (
    <Page
      lead="Put a clinic on a level when you edit it. Orders keep the prices that they were placed at."
      actions={
        <DialogButton
          intent="primary"
          icon="plus"
          text="Add account level"
          dialog={(props) => <LevelDialog {...props} />}
        />
      }
    >
      <ListFrame
        {...useList(listLevels)}
        noun="account levels"
        csv={levelsCsv}
        columns={[
          { title: 'Level', sort: 'name', cell: ({ name }) => name },
          {
            title: 'Discount',
            sort: 'discountRate',
            isFigure: true,
            cell: ({ discountRate }) => formatRate(discountRate),
          },
          {
            title: 'Monthly fee',
            sort: 'monthlyFee',
            isFigure: true,
            cell: ({ monthlyFee }) => formatMoney(monthlyFee),
          },
          { title: 'Clinics', isFigure: true, cell: ({ clinicCount }) => clinicCount },
          {
            title: 'Actions',
            isFigure: true,
            isTitleHidden: true,
            cell: (level) => <Actions level={level} />,
          },
        ]}
        empty={{
          icon: 'layers',
          title: 'No account levels yet',
          description: 'Add one to give a group of clinics a standing discount.',
        }}
      />
    </Page>
  );
}
