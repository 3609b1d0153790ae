import { Alert, Link } from '@mui/material';
import { useLinkedInAccount, useLinkedInAccountModal } from '@sourcedesk/auth';
import { hasSeatFor, SEARCH_TYPE_LABELS, type SearchType } from '@sourcedesk/contracts';
import { LinkedInAccountNotice, PoolSourceNotice } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import type { SearchMode } from './form-values';

/** Says who will answer, whenever that is not the LinkedIn product that was chosen. */
export function SourceNotice({ type, mode }: { type: SearchType; mode: SearchMode }): ReactNode {
  const account = useLinkedInAccount();
  const { open } = useLinkedInAccountModal();

  if (mode === 'url') {
    const seat = type === 'sales navigator' ? 'sales_navigator' : undefined;
    return <LinkedInAccountNotice purpose="search by URL" seat={seat} />;
  }
  if (account && !account.is_active) {
    return (
      <PoolSourceNotice source="LinkedIn">
        <Link
          component="button"
          type="button"
          color="inherit"
          underline="always"
          onClick={open}
          sx={{ font: 'inherit', verticalAlign: 'baseline' }}
        >
          Link your LinkedIn account
        </Link>
      </PoolSourceNotice>
    );
  }
  if (account && !hasSeatFor(type, account)) {
    return (
      <Alert severity="info" role="status">
        Your LinkedIn account has no {SEARCH_TYPE_LABELS[type]} seat, so this runs as a normal search.
      </Alert>
    );
  }
  return <LinkedInAccountNotice purpose="search LinkedIn" />;
}
