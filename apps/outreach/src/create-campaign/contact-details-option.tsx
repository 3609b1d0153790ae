import { Box, Checkbox, FormControlLabel, FormHelperText } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { FormValues } from './form-values';

export function ContactDetailsOption(): ReactNode {
  const {
    field: { value, onChange },
  } = useController<FormValues, 'contactDetails'>({ name: 'contactDetails' });
  const noteId = useId();
  return (
    <Box sx={{ gridColumn: '1 / -1', mt: -1 }}>
      <FormControlLabel
        label="Include contact details"
        control={
          <Checkbox
            size="small"
            checked={value}
            onChange={onChange}
            slotProps={{ input: { 'aria-describedby': noteId } }}
          />
        }
      />
      <FormHelperText id={noteId} sx={{ mt: 0 }}>
        Asks your contact providers about each person who has no email or phone yet. This can use their
        credits.
      </FormHelperText>
    </Box>
  );
}
