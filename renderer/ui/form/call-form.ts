import { zodResolver } from '@hookform/resolvers/zod';
import { type BaseSyntheticEvent, useEffect, useRef, useState } from 'react';
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import { describeFields, type FieldErrors, fieldErrorsOf } from '#shared/api/errors.ts';
import { ApiError, messageOf } from '../../app/api-error.ts';
import type { Callable } from '../../app/api.ts';
import { useCommand } from '../../app/calls.ts';
import { requiredContext } from '../../app/context.ts';

/** What fields and frames need from a form, whatever its values are. */
export interface FormStatus {
  /** Each field on screen registers how to show an error at itself. */
  fields: Map<string, (message: string, takesFocus: boolean) => void>;
  /** A failure that belongs to no field on screen. */
  problem: string | undefined;
  isSaving: boolean;
  hasUnsavedWork: () => boolean;
  submit: (event?: BaseSyntheticEvent) => void;
}

export interface CallForm<Values extends FieldValues> extends FormStatus {
  methods: UseFormReturn<Values>;
  /** Lets the page be left without a warning, when what was typed is no longer wanted. */
  abandon: () => void;
  /** For a form that stays open after saving `sent`. Whatever was typed meanwhile stays, and is unsaved. */
  carryOn: (sent: Values) => void;
}

export const [FormContext, useFormStatus] = requiredContext<FormStatus>('Form');

interface Options<Values, Result> {
  values: DefaultValues<Values>;
  onSaved: (result: Result, values: Values) => unknown;
  /** Values that come from the page and not from typing, read at the moment of saving. */
  current?: Partial<Values>;
  /** Refusals, by code, that are a step of the form and not a mistake. */
  expects?: Record<string, (message: string) => void>;
}

/** A form for a command. The contract's schema checks it, and the server's errors land on the same fields. */
export function useCallForm<Values extends FieldValues, Result>(
  call: Callable<'command', Values, Result>,
  { values, onSaved, current, expects }: Options<NoInfer<Values>, NoInfer<Result>>,
): CallForm<Values> {
  const command = useCommand(call, { showsOwnErrors: true });
  const methods = useForm<Values>({
    defaultValues: values,
    resolver: zodResolver(call.input, undefined, { raw: true }),
  });
  const [fields] = useState<FormStatus['fields']>(() => new Map());
  const [problem, setProblem] = useState<string>();
  // Refs, because a second click and the navigation after a save both come before the next render.
  const isSending = useRef(false);
  const isSaved = useRef(false);
  const { isDirty, isSubmitting } = methods.formState;
  // A form that stays open after saving is reset, and what is typed from then on is unsaved again.
  useEffect(() => {
    if (!isDirty) isSaved.current = false;
  }, [isDirty]);

  function explainOffScreen(errors: FieldErrors): void {
    const offScreen = Object.entries(errors).filter(([name]) => !fields.has(name));
    setProblem(describeFields(Object.fromEntries(offScreen)) || undefined);
  }

  function showFailure(error: unknown): void {
    const step = error instanceof ApiError && expects?.[error.code];
    if (step) return step(messageOf(error));
    const errors = error instanceof ApiError ? error.fields : {};
    if (Object.keys(errors).length === 0) return setProblem(messageOf(error));
    for (const [index, [name, message]] of Object.entries(errors).entries())
      fields.get(name)?.(message, index === 0);
    return explainOffScreen(errors);
  }

  async function save(typed: Values): Promise<void> {
    const sent = { ...typed, ...current };
    try {
      const result = await command.mutateAsync(sent);
      isSaved.current = true;
      await onSaved(result, sent);
    } catch (error) {
      showFailure(error);
    }
  }

  function explainInvalid(): void {
    const { error } = call.input.safeParse(methods.getValues());
    if (error) explainOffScreen(fieldErrorsOf(error));
  }

  function submit(event?: BaseSyntheticEvent): void {
    event?.preventDefault();
    // React bubbles through portals, so a dialog's form would otherwise submit the one behind it.
    event?.stopPropagation();
    if (isSending.current) return;
    isSending.current = true;
    isSaved.current = false;
    setProblem(undefined);
    const checkAndSave = methods.handleSubmit(save, explainInvalid);
    void checkAndSave().finally(() => {
      isSending.current = false;
    });
  }

  return {
    methods,
    fields,
    problem,
    isSaving: isSubmitting,
    hasUnsavedWork: () => isDirty && !isSaved.current,
    submit,
    carryOn(sent) {
      const typed = methods.getValues();
      methods.reset(sent);
      methods.reset(typed, { keepDefaultValues: true });
      isSaved.current = false;
    },
    abandon() {
      isSaved.current = true;
    },
  };
}
