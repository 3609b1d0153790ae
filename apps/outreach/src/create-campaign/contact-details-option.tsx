import { Box, Checkbox, FormHelperText } from '@mui/material';
import { FormToggle } from '@sourcedesk/ui';
import { useId, type ReactNode } from 'react';

export function ContactDetailsOption(): ReactNode {
  const noteId = useId();
  return (
    <Box sx={{ gridColumn: '1 / -1', mt: -1 }}>
      <FormToggle
        name="contactDetails"
        label="Include contact details"
        control={<Checkbox slotProps={{ input: { 'aria-describedby': noteId } }} />}
      />
      <FormHelperText id={noteId} sx={{ mt: 0 }}>
        Asks your contact providers about each person who has no email or phone yet. This can use their
        credits.
      </FormHelperText>
    </Box>
  );
}
