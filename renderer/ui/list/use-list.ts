import type { UseQueryResult } from '@tanstack/react-query';
import type { z } from 'zod';
import type { Callable, Fields } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { type UrlChanges, useUrlState } from '../url-state.ts';

export interface ListState<Input, Result> {
  query: UseQueryResult<Result>;
  input: Input;
  onChange: (changes: UrlChanges) => void;
}

/** Runs a list call with the input that is in the URL. `fixed` is input that the page supplies. */
export function useList<Input extends Fields, Result>(
  call: Callable<'query', Fields, Result> & { input: z.ZodType<Input> },
  fixed?: Partial<NoInfer<Input>>,
): ListState<Input, Result> {
  const [input, onChange] = useUrlState<Input>(call.input, fixed);
  return { query: useCall(call, input, { keepPrevious: true }), input, onChange };
}
