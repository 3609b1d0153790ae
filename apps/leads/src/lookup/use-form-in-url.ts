import { useEffect, useEffectEvent, useRef } from 'react';
import { useForm, type DefaultValues, type UseFormReturn } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';

interface FormInUrl<Values extends Record<string, string>> {
  form: UseFormReturn<Values>;
  submit: (values: Values) => void;
  reset: () => void;
}

/** A form whose fields are the page's query parameters. Arriving with any of them submits it at once. */
export function useFormInUrl<Values extends Record<string, string>>(
  blank: Values,
  { onSubmit, onReset }: { onSubmit: (values: Values) => void; onReset: () => void },
): FormInUrl<Values> {
  const [params, setParams] = useSearchParams();
  const form = useForm<Values>({ defaultValues: blank as DefaultValues<Values> });
  const arrived = Object.fromEntries(
    Object.keys(blank).map((name) => [name, params.get(name) ?? '']),
  ) as Values;
  const query = queryOf(arrived);
  const handled = useRef('');

  function show(values: Values): void {
    handled.current = queryOf(values);
    setParams(handled.current, { replace: true });
  }

  const follow = useEffectEvent(() => {
    if (query === handled.current) return;
    handled.current = query;
    form.reset(arrived);
    onReset();
    if (query) void form.handleSubmit(onSubmit)();
  });
  useEffect(() => follow(), [query]);

  return {
    form,
    submit(values) {
      show(values);
      onSubmit(values);
    },
    reset() {
      show(blank);
      form.reset(blank);
      onReset();
    },
  };
}

function queryOf(values: Record<string, string>): string {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value.trim())).toString();
}
