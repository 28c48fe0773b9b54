import type { FieldErrors } from '../api/errors.ts';
import { type Region, REGIONS } from '../values/regions.ts';

export interface Address {
  street: string;
  suburb: string;
  state: string;
  postcode: string;
}

export function formatAddress({ street, suburb, state, postcode }: Address): string {
  return `${street}\n${suburb} ${state} ${postcode}`;
}

/** What is wrong with an address for the installation's region. Empty when nothing is. */
export function addressProblems(
  region: Region,
  { state, postcode }: Pick<Address, 'state' | 'postcode'>,
): FieldErrors {
  const { name, states, postcodePattern, postcodeExample } = REGIONS[region];
  return {
    ...(!states.some(({ code }) => code === state) && { state: `Choose one of the states (${name}).` }),
    ...(!postcodePattern.test(postcode) && { postcode: `Enter one such as ${postcodeExample}.` }),
  };
}
