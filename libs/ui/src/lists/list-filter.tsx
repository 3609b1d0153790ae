import { InputAdornment, TextField } from '@mui/material';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

interface ListFilterProps {
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function ListFilter({ placeholder, value, onChange }: ListFilterProps): ReactNode {
  const startAdornment = (
    <InputAdornment position="start">
      <Search />
    </InputAdornment>
  );
  return (
    <TextField
      type="search"
      placeholder={placeholder}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ input: { startAdornment }, htmlInput: { 'aria-label': placeholder.replace(/\.+$/, '') } }}
      sx={{ maxWidth: { sm: 320 } }}
    />
  );
}
