import { Box, FormControlLabel, FormHelperText, Radio, RadioGroup } from '@mui/material';
import { useGetLinkedInAccountQuery } from '@sourcedesk/auth';
import { canSearchByFields, NO_RECRUITER_SEAT, type SearchType } from '@sourcedesk/contracts';
import { useEffect, useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { modeOf, type FormValues } from './form-values';

export function ModeSwitch({ type }: { type: SearchType }): ReactNode {
  const {
    field: { value: mode, onChange },
  } = useController<FormValues, 'mode'>({ name: 'mode' });
  const { data: account, isLoading } = useGetLinkedInAccountQuery(undefined, {
    refetchOnMountOrArgChange: false,
  });
  const noteId = useId();
  const hasFields = canSearchByFields(type);
  // A draft comes back before the account does, and must not lose its mode meanwhile.
  const hasUrl = type !== 'recruiter' || isLoading || Boolean(account?.has_recruiter);

  useEffect(() => {
    if (!hasUrl && mode === 'url') onChange('fields');
  }, [hasUrl, mode, onChange]);

  return (
    <Box sx={{ gridColumn: '1 / -1', borderTop: 1, borderColor: 'divider', pt: 1.5, mb: -0.5 }}>
      <RadioGroup
        row
        aria-label="Search mode"
        aria-describedby={noteId}
        value={modeOf({ searchType: type, mode })}
        onChange={(_event, chosen) => onChange(chosen)}
      >
        <FormControlLabel
          value="fields"
          label="Search by Fields"
          disabled={!hasFields}
          control={<Radio size="small" />}
        />
        <FormControlLabel
          value="url"
          label="Search by URL"
          disabled={!hasUrl}
          control={<Radio size="small" />}
        />
      </RadioGroup>
      <FormHelperText id={noteId} sx={{ '&:empty': { display: 'none' } }}>
        {!hasUrl && NO_RECRUITER_SEAT}
        {!hasFields && 'Events and groups are searched by URL only.'}
      </FormHelperText>
    </Box>
  );
}
