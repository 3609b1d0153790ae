import { FormControlLabel } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface FormToggleProps {
  name: string;
  label: string;
  /** A bare `<Checkbox />` or `<Switch />`, so that a page downloads only the one that it shows. */
  control: ReactElement;
}

/** A yes-or-no field of the surrounding `Form`. */
export function FormToggle({ name, ...props }: FormToggleProps): ReactNode {
  const { value, onChange } = useController<Record<string, boolean>>({ name }).field;
  return (
    <FormControlLabel {...props} name={name} checked={value} onChange={(_event, isOn) => onChange(isOn)} />
  );
}
