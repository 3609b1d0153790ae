import { Button, Paper } from '@mui/material';
import { statusOf } from '@sourcedesk/api-client';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from './empty-state';

/** Whether the call for one record failed for good. A malformed id is answered with 400. */
export function isMissing(error: unknown): boolean {
  return statusOf(error) === 404 || statusOf(error) === 400;
}

interface MissingRecordProps {
  /** Such as "job". */
  noun: string;
  /** Why it may be missing. The default suits a record that only its owner sees. */
  hint?: string;
  /** The list that it would be in. */
  back: { to: string; label: string };
}

/** What a stale link opens. It offers no Retry, which could not help. */
export function MissingRecord({
  noun,
  hint = 'It may have been deleted, or belong to someone else.',
  back,
}: MissingRecordProps): ReactNode {
  return (
    <Paper variant="outlined">
      <EmptyState icon={SearchX} title={`This ${noun} was not found`} hint={hint}>
        <Button variant="outlined" component={Link} to={back.to}>
          Back to {back.label}
        </Button>
      </EmptyState>
    </Paper>
  );
}
