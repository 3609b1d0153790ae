import { Alert, AlertTitle, Box } from '@mui/material';
import { useFeatures, useGetPoolSummaryQuery } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import { countOf } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import { EmptyPoolActions } from './empty-pool-actions';

interface PoolSourceNoticeProps {
  source: string;
  /** A last sentence, such as how to connect the source. */
  children?: ReactNode;
}

/** Says, before a search is sent, that the talent pool will answer in place of the named source. */
export function PoolSourceNotice({ source, children }: PoolSourceNoticeProps): ReactNode {
  const hasPool = useFeatures().includes('talent-pool');
  const isSignedIn = Boolean(useSessionUser());
  const { currentData: pool } = useGetPoolSummaryQuery(undefined, { skip: !hasPool || !isSignedIn });
  if (!hasPool) return null;

  const explanation = `${source} is not connected, so this search runs on your talent pool`;
  if (pool?.people === 0) {
    return (
      <Alert severity="warning" role="status">
        <AlertTitle sx={{ typography: 'h3' }}>Your talent pool is empty</AlertTitle>
        {explanation}. Add people to it first. {children}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1, p: 0.5 }}>
          <EmptyPoolActions size="small" />
        </Box>
      </Alert>
    );
  }
  const samples = pool?.samplePeople ? `, ${pool.samplePeople} of them fictional samples` : '';
  return (
    <Alert severity="info" role="status">
      {explanation}
      {pool && ` (${countOf(pool.people, 'person', 'people')}${samples})`}. {children}
    </Alert>
  );
}
