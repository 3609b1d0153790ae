import { MenuItem, TextField, type TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useController, type RegisterOptions } from 'react-hook-form';

type FormTextProps = Omit<TextFieldProps, 'name' | 'value' | 'onChange'> & {
  name: string;
  rules?: Pick<RegisterOptions, 'required' | 'validate' | 'min' | 'max' | 'minLength' | 'maxLength'>;
  /** Rewrites what is typed, for instance to clamp a number. */
  transform?: (typed: string) => string;
};

/** A text field of the surrounding `FormProvider`. Its error takes the place of its helper text. */
export function FormText({
  name,
  rules,
  transform = (typed) => typed,
  helperText,
  ...props
}: FormTextProps): ReactNode {
  const {
    field: { ref, onChange, ...field },
    fieldState: { error },
  } = useController({ name, rules });
  return (
    <TextField
      {...props}
      {...field}
      inputRef={ref}
      onChange={(event) => onChange(transform(event.target.value))}
      error={Boolean(error) || props.error}
      helperText={error?.message ?? helperText}
    />
  );
}

export interface SelectOption {
  value: string;
  label: string;
}

export function FormSelect({ options, ...props }: FormTextProps & { options: SelectOption[] }): ReactNode {
  return (
    <FormText select {...props}>
      {options.map(({ value, label }) => (
        <MenuItem key={value} value={value}>
          {label}
        </MenuItem>
      ))}
    </FormText>
  );
}
