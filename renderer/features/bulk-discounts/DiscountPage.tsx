import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import {
  type BulkDiscount,
  type BulkDiscountDetails,
  createBulkDiscount,
  getBulkDiscount,
  getDiscountGroup,
  listDiscountGroups,
  updateBulkDiscount,
} from '#shared/bulk-discounts/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { EditPage } from '../../ui/EditPage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { RateField, WholeNumberField } from '../../ui/form/number-fields.tsx';
import { RecordField, RecordsField, sourceOf } from '../../ui/form/RecordFields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { SOURCES } from '../catalogue/sources.ts';
import { ScheduleFields } from '../offers/schedule.tsx';
import { bulkDiscounts } from './screens.ts';

const GROUPS = sourceOf(listDiscountGroups, ({ id, name, products }) => ({
  id,
  name,
  detail: countOf(products.length, 'product'),
}));

const EMPTY_TIER = { minimumQuantity: 0, rate: 0 };

function DiscountForm({ discount }: { discount?: BulkDiscount }): ReactElement {
  const back = useLinks().to(bulkDiscounts);
  const form = useCallForm<Partial<BulkDiscountDetails>, unknown>(
    discount ? updateBulkDiscount : createBulkDiscount,
    {
      values: discount ?? {
        name: '',
        tiers: [EMPTY_TIER],
        products: [],
        group: null,
        startsOn: null,
        endsOn: null,
      },
      onSaved: useFinish('Bulk discount saved', back),
    },
  );
  const { fields, append, remove } = useFieldArray({ control: form.methods.control, name: 'tiers' });
  const groupId = useWatch({ control: form.methods.control, name: 'group' })?.id;
  const group = useCall(getDiscountGroup, { id: groupId ?? '' }, { enabled: groupId !== undefined }).data;
  const members = group?.products.map(({ name }) => name).join(', ');
  return (
    <Page title={discount?.name}>
      <FormFrame form={form} submitText="Save discount" cancelTo={back}>
        <FormSection title="Discount">
          <TextField name="name" label="Name" isFirst />
          <ScheduleFields />
        </FormSection>
        <FormSection title="Applies to" lead="Choose products, a group, or both.">
          <RecordsField
            name="products"
            label="Products"
            isOptional
            help="Each reaches a tier by its own packs."
            source={SOURCES.variant}
          />
          <RecordField
            name="group"
            label="Group"
            isOptional
            help={`Its products reach a tier together${members ? `: ${members}` : ''}.`}
            source={GROUPS}
          />
        </FormSection>
        <FormSection title="Tiers" lead="The discount comes off the clinic's own price.">
          {fields.map(({ id }, index) => (
            <FieldRow key={id}>
              <WholeNumberField
                name={`tiers.${index}.minimumQuantity`}
                label="From"
                suffix="packs"
                whenEmpty={0}
              />
              <RateField name={`tiers.${index}.rate`} label="Discount" whenEmpty={0} />
              <Button
                variant="minimal"
                icon="cross"
                aria-label={`Remove tier ${index + 1}`}
                disabled={fields.length === 1}
                onClick={() => remove(index)}
              />
            </FieldRow>
          ))}
          <p className="below-rows">
            <Button icon="plus" text="Add tier" onClick={() => append(EMPTY_TIER)} />
          </p>
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function DiscountPage(): ReactElement {
  return (
    <EditPage read={getBulkDiscount} parameter="discountId">
      {(discount) => <DiscountForm discount={discount} />}
    </EditPage>
  );
}
