import { Alert, Button } from '@mui/material';
import {
  checkSearchUrl,
  classifyLinkedInUrl,
  readSearchUrl,
  SEARCH_TYPE_LABELS,
  type SearchType,
} from '@sourcedesk/contracts';
import { FormText } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { FormValues } from './form-values';

const GUIDES: Record<SearchType, { path: string; hint: string }> = {
  normal: { path: 'search/results/people/?…', hint: 'Search for people on LinkedIn, and copy the address.' },
  recruiter: {
    path: 'talent/search?…',
    hint: 'Copy the address of a search made with your own Recruiter seat.',
  },
  'sales navigator': { path: 'sales/search/people?…', hint: 'Copy the address of a lead search.' },
  event: { path: 'events/…', hint: 'You must attend the event to see its attendees.' },
  group: { path: 'groups/…', hint: 'You must be a member of the group to see its members.' },
};

export function SearchUrlField({ type }: { type: SearchType }): ReactNode {
  const { control, setValue, clearErrors } = useFormContext<FormValues>();
  const url = useWatch({ control, name: 'searchUrl' });
  const otherType = readSearchUrl(type, url) ? undefined : classifyLinkedInUrl(url)?.type;

  function switchTo(searchType: SearchType): void {
    setValue('searchType', searchType);
    setValue('mode', 'url');
    clearErrors('searchUrl');
  }

  return (
    <>
      <FormText
        required
        name="searchUrl"
        label="Search URL"
        type="url"
        placeholder={`https://www.linkedin.com/${GUIDES[type].path}`}
        helperText={GUIDES[type].hint}
        rules={{ validate: (typed: string) => checkSearchUrl(type, typed) }}
        sx={{ gridColumn: '1 / -1' }}
      />
      {otherType && (
        <Alert
          role="status"
          severity="info"
          sx={{ gridColumn: '1 / -1' }}
          action={
            <Button color="inherit" size="small" onClick={() => switchTo(otherType)}>
              Switch
            </Button>
          }
        >
          This link is for the search type {SEARCH_TYPE_LABELS[otherType]}.
        </Alert>
      )}
    </>
  );
}
