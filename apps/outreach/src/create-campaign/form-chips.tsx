import { Autocomplete, TextField, type TextFieldProps } from '@mui/material';
import { SEARCH_FIELD_LIMITS } from '@sourcedesk/contracts';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface FormChipsProps extends Pick<TextFieldProps, 'label' | 'placeholder' | 'helperText' | 'sx'> {
  name: string;
  options?: readonly string[];
  /** Turns typed text into values. Without it, only the options can be chosen. */
  readTyped?: (text: string) => string[];
}

const { listItems } = SEARCH_FIELD_LIMITS;

/** A list of short values, as a field of the surrounding form. */
export function FormChips({
  name,
  options = [],
  readTyped,
  sx,
  placeholder,
  helperText,
  label,
}: FormChipsProps): ReactNode {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<Record<string, string[]>>({
    name,
    rules: { validate: (values) => values.length <= listItems || `Enter at most ${listItems}.` },
  });
  const [typed, setTyped] = useState('');

  function choose(chosen: string[]): void {
    const values = chosen.flatMap((text) => readTyped?.(text) ?? text).map((text) => text.trim());
    onChange([...new Set(values.filter(Boolean))]);
    setTyped('');
  }

  return (
    <Autocomplete
      multiple
      filterSelectedOptions
      size="small"
      freeSolo={Boolean(readTyped)}
      forcePopupIcon={options.length > 0}
      options={options}
      value={value}
      inputValue={typed}
      onInputChange={(_event, text) => setTyped(text)}
      onChange={(_event, chosen) => choose(chosen)}
      // Text that is left in the box was meant too.
      onBlur={() => readTyped && typed && choose([...value, typed])}
      sx={sx}
      renderInput={(input) => (
        <TextField
          {...input}
          inputRef={ref}
          label={label}
          placeholder={value.length > 0 ? undefined : placeholder}
          error={Boolean(error)}
          helperText={error?.message ?? helperText}
        />
      )}
    />
  );
}
