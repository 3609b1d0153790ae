import { Button } from '@mui/material';
import { useGetPoolSummaryQuery } from '@sourcedesk/api-client';
import type { JobCriteria } from '@sourcedesk/contracts';
import { EmptyPoolActions, RankedPeople, useSelection } from '@sourcedesk/people-ui';
import { EmptyState, ErrorNotice, type PageNumber } from '@sourcedesk/ui';
import { SearchX, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BooleanDialog } from './boolean-dialog';
import { useLeadsRankPeopleQuery } from './match-api';

interface MatchResultsProps {
  criteria: JobCriteria;
  paging: PageNumber;
  /** Buttons that lead on from the ranking. */
  children: ReactNode;
}

const EMPTY_POOL = (
  <EmptyState icon={Users} title="Your talent pool is empty" hint="There is nobody to rank yet.">
    <EmptyPoolActions />
  </EmptyState>
);

const NOBODY = (
  <EmptyState
    icon={SearchX}
    title="Nobody fits"
    hint="Add a title or a skill, widen the radius, or clear the location."
  />
);

export function MatchResults({ criteria, paging, children }: MatchResultsProps): ReactNode {
  const { currentData, data, error, refetch, requestId } = useLeadsRankPeopleQuery({
    criteria,
    page: paging.page,
  });
  const { data: pool } = useGetPoolSummaryQuery();
  const selection = useSelection('match', requestId);
  const [showsBoolean, setShowsBoolean] = useState(false);

  const toolbar = (
    <>
      <Button size="small" variant="outlined" disabled={!currentData} onClick={() => setShowsBoolean(true)}>
        Boolean string
      </Button>
      {children}
    </>
  );
  return (
    <>
      <ErrorNotice error={error} onRetry={refetch} />
      {(currentData ?? !error) && (
        <RankedPeople
          label="Ranked people"
          ranking={currentData}
          lastTotal={data?.total}
          paging={paging}
          selection={selection}
          selectAll={{ url: '/api/match/ids', method: 'POST', body: criteria }}
          toolbar={toolbar}
          empty={pool?.people === 0 ? EMPTY_POOL : NOBODY}
        />
      )}
      {showsBoolean && (
        <BooleanDialog
          criteria={criteria}
          isPlaceUsed={Boolean(currentData?.place)}
          onClose={() => setShowsBoolean(false)}
        />
      )}
    </>
  );
}
