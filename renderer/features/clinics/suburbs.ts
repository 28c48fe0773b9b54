import { listSuburbs } from '#shared/clinics/contract.ts';
import { useCall } from '../../app/calls.ts';

/** Those that other clinics are in, so that one suburb keeps one spelling. */
export function useSuburbs(): string[] {
  const { suburbs = [] } = useCall(listSuburbs, {}).data ?? {};
  return [...new Set(suburbs.map(({ suburb }) => suburb))];
}
