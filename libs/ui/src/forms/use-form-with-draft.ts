import { useWasInterrupted } from '@sourcedesk/auth';
import { useEffect, useState } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';

const LEAVING = 'sourcedesk:keep-drafts';

/** Call it before leaving for another site that leads back. An event, since each remote has its own copy of this file. */
export function keepDrafts(): void {
  dispatchEvent(new Event(LEAVING));
}

/** A form that keeps what was typed while the user goes off to sign in. */
export function useFormWithDraft<Values extends FieldValues>(
  name: string,
  defaults: Values,
): UseFormReturn<Values> {
  const key = `draft:${name}`;
  const [defaultValues] = useState(() => ({
    ...defaults,
    ...(JSON.parse(sessionStorage.getItem(key) ?? '{}') as object),
  }));
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const wasInterrupted = useWasInterrupted();
  const { getValues } = form;

  useEffect(() => {
    sessionStorage.removeItem(key);
    const keep = (): void => sessionStorage.setItem(key, JSON.stringify(getValues()));
    addEventListener(LEAVING, keep);
    return () => {
      removeEventListener(LEAVING, keep);
      if (wasInterrupted()) keep();
    };
  }, [key, getValues, wasInterrupted]);

  return form;
}
