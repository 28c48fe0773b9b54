/** What every field that searches for a record shows beneath itself. */
import { MenuItem } from '@blueprintjs/core';
import type { SuggestProps } from '@blueprintjs/select';
import type { UseQueryResult } from '@tanstack/react-query';

type Menu<Found> = Pick<
  SuggestProps<Found>,
  'fill' | 'inputValueRenderer' | 'itemRenderer' | 'noResults' | 'menuProps' | 'popoverProps' | 'resetOnClose'
>;

export function menuOfMatches<Found extends Choice>({ error, isFetching }: UseQueryResult): Menu<Found> {
  const nothing = error?.message ?? (isFetching ? 'Searching' : 'Nothing matches');
  return {
    fill: true,
    inputValueRenderer: (choice) => choice.name,
    itemRenderer: (choice, { handleClick, modifiers, ref }) => (
      <MenuItem
        key={choice.id}
        ref={ref}
        text={choice.name}
        label={choice.detail}
        roleStructure="listoption"
        active={modifiers.active}
        onClick={handleClick}
      />
    ),
    noResults: <MenuItem disabled text={nothing} roleStructure="listoption" />,
    menuProps: { 'aria-label': 'Matches' },
    popoverProps: { minimal: true, matchTargetWidth: true },
    resetOnClose: true,
  };
}

export interface Choice {
  id: string;
  name: string;
  detail?: string;
}
