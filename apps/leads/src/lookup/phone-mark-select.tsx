import { Box, MenuItem, Select } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import {
  PHONE_MARK_LABELS,
  PHONE_MARKS,
  URL_NEEDED_TO_MARK,
  type PhoneMark,
  type PhoneMarkChange,
} from '@sourcedesk/contracts';
import { useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useLeadsMarkPhoneMutation } from './lookup-api';

const MARK_COLOURS: Record<PhoneMark, string> = { '': 'text.secondary', 1: 'success.main', 0: 'error.main' };

export function PhoneMarkLabel({ mark }: { mark?: PhoneMark }): ReactNode {
  return mark && <Box sx={{ color: MARK_COLOURS[mark], fontWeight: 550 }}>{PHONE_MARK_LABELS[mark]}</Box>;
}

interface PhoneMarkSelectProps {
  label: string;
  mark?: PhoneMark;
  target: Partial<Pick<PhoneMarkChange, 'linkedInUrl' | 'phone'>> & Pick<PhoneMarkChange, 'field'>;
}

/** Shows the choice at once, and takes it back if the server refuses. Give it the number as its key. */
export function PhoneMarkSelect({
  label,
  mark,
  target: { linkedInUrl, ...target },
}: PhoneMarkSelectProps): ReactNode {
  const toasts = useToasts();
  const [markPhone] = useLeadsMarkPhoneMutation();
  const [chosen, setChosen] = useState<PhoneMark>();
  const shown = chosen ?? PHONE_MARKS.find((known) => known === mark) ?? '';

  async function choose(value: PhoneMark): Promise<void> {
    if (!linkedInUrl) {
      toasts.error(URL_NEEDED_TO_MARK);
      return;
    }
    setChosen(value);
    const { error } = await markPhone({ linkedInUrl, ...target, value });
    if (error) {
      setChosen(chosen);
      toasts.error('Failed to update verification status', errorText(error));
    } else toasts.success('Verification status updated');
  }

  return (
    <Select
      size="small"
      displayEmpty
      value={shown}
      onChange={(event) => void choose(event.target.value)}
      inputProps={{ 'aria-label': `${label} verification` }}
      sx={{
        width: 116,
        textAlign: 'left',
        typography: 'body2',
        color: MARK_COLOURS[shown],
        '& .MuiSelect-select': { py: 0.5, pl: 1.25 },
      }}
    >
      {PHONE_MARKS.map((value) => (
        <MenuItem key={value} value={value}>
          {PHONE_MARK_LABELS[value]}
        </MenuItem>
      ))}
    </Select>
  );
}
