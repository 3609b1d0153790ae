import { Button, Paper } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from './empty-state';
import { Page } from './page';

/** Stands at a route whose screen does not exist yet, and leads to those that do. */
export function PlaceholderPage({ title }: { title: string }): ReactNode {
  const hasPool = useFeatures().includes('talent-pool');
  return (
    <Page title={title}>
      <Paper variant="outlined">
        <EmptyState
          icon={Hammer}
          title="This screen is not available yet"
          hint="The job-board campaigns in the Search menu are ready to use."
        >
          {hasPool && (
            <Button variant="contained" component={Link} to="/talent-pool/import">
              Import candidates
            </Button>
          )}
          <Button variant="outlined" component={Link} to="/dice/create">
            Create a Dice search
          </Button>
        </EmptyState>
      </Paper>
    </Page>
  );
}
