import type { CSSProperties, ReactNode } from 'react';
import { FormProvider, type FieldValues, type UseFormReturn } from 'react-hook-form';

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => unknown;
  onInvalid?: () => unknown;
  /** Turns the browser's own checks off, for a form whose rules word every message themselves. */
  noValidate?: boolean;
  style?: CSSProperties;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  onInvalid,
  children,
  ...props
}: FormProps<Values>): ReactNode {
  return (
    <FormProvider {...form}>
      <form {...props} onSubmit={(event) => void form.handleSubmit(onSubmit, onInvalid)(event)}>
        {children}
      </form>
    </FormProvider>
  );
}
