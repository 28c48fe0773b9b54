/** The fields that only one kind of article has. */
import { TagInput } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import {
  type ArticleDetails,
  LONGEST,
  PAGE_SECTIONS,
  pathOfPage,
  RESOURCE_TYPES,
} from '#shared/articles/article.ts';
import { getResourceFilters } from '#shared/resources/contract.ts';
import { fromWallClock, toWallClock } from '#shared/values/dates.ts';
import { slugOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { optionsOf, SelectField } from '../../ui/form/choice-fields.tsx';
import { Labelled, useField } from '../../ui/form/Field.tsx';
import { InstantField, TextField } from '../../ui/form/text-fields.tsx';
import { LOCAL_ZONE } from '../../ui/local-time.ts';
import { nameZone } from './event-time.ts';

export function EventFields(): ReactElement {
  const { getValues, setValue } = useFormContext<ArticleDetails>();
  const timeZone = useWatch<ArticleDetails, 'timeZone'>({ name: 'timeZone' }) ?? LOCAL_ZONE;
  const zones = new Set([timeZone, ...useRegion().states.map((state) => state.timeZone)].toSorted());

  /** The times stay as they were typed, and now mean that zone's. */
  function moveTo(zone: string): void {
    for (const name of ['startsAt', 'endsAt'] as const) {
      const instant = getValues(name);
      if (instant) setValue(name, fromWallClock(toWallClock(instant, timeZone), zone) ?? instant);
    }
  }
  return (
    <>
      <InstantField name="startsAt" label="Starts" timeZone={timeZone} whenEmpty={null} />
      <InstantField name="endsAt" label="Ends" timeZone={timeZone} whenEmpty={null} />
      <SelectField
        name="timeZone"
        label="On the clock of"
        options={Array.from(zones, (value) => ({ value, label: nameZone(value) }))}
        onChosen={moveTo}
      />
      <TextField name="place" label="Where" suggestions={['Online']} isOptional />
    </>
  );
}

/** Offers what is already in use, so that one topic is not spelled two ways. */
export function useLabelsInUse(): Record<'topics' | 'brands' | 'tags', string[]> {
  const { categories = [], brands = [], tags = [] } = useCall(getResourceFilters, {}).data ?? {};
  const names = (choices: { name: string }[]): string[] => choices.map(({ name }) => name);
  return { topics: names(categories), brands: names(brands), tags: names(tags) };
}

function TagsField({ inUse }: { inUse: string[] }): ReactElement {
  const field = useField('tags');
  return (
    <Labelled
      field={field}
      label="Tags"
      isOptional
      help={`Press Enter after each.${inUse.length > 0 ? ` In use: ${inUse.slice(0, LONGEST.tags).join(', ')}.` : ''}`}
    >
      <TagInput
        fill
        addOnBlur
        values={useWatch<ArticleDetails, 'tags'>({ name: 'tags' })}
        inputProps={{ ...field.attributes, maxLength: LONGEST.label }}
        onKeyDown={(press) => press.key === 'Enter' && press.preventDefault()}
        onChange={(tags) => field.onChange([...new Set(tags)])}
      />
    </Labelled>
  );
}

export function BrandField(): ReactElement {
  return <TextField name="brand" label="Brand" suggestions={useLabelsInUse().brands} isOptional />;
}

export function ResourceFields(): ReactElement {
  const { topics, tags } = useLabelsInUse();
  return (
    <>
      <SelectField name="type" label="Type" options={optionsOf(RESOURCE_TYPES)} />
      <TextField name="topic" label="Topic" suggestions={topics} />
      <BrandField />
      <TagsField inUse={tags} />
    </>
  );
}

export function PageFields(): ReactElement {
  const [title, section, slug] = useWatch<ArticleDetails, ['title', 'section', 'slug']>({
    name: ['title', 'section', 'slug'],
  });
  const address = section && pathOfPage({ section, slug: slugOf(slug || title) });
  return (
    <>
      <SelectField name="section" label="Kind of page" options={optionsOf(PAGE_SECTIONS)} />
      <TextField name="slug" label="Name in the address" isOptional help={address && decodeURI(address)} />
    </>
  );
}
