import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import {
  ErrorNotice,
  Hint,
  isMissing,
  Loading,
  MissingRecord,
  Section,
  useRefetchWhile,
} from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLeadsGetImportQuery } from './import-api';
import { ImportProblems } from './import-problems';
import { canUndo, hasFailed, isBusy } from './import-state';
import { ImportStatus } from './import-status';
import { SilencedPeople } from './silenced-people';
import { UndoImportDialog } from './undo-import-dialog';

const OUTCOMES = {
  created: 'New people',
  merged: 'Already in the pool',
  blocked: 'Erased, so blocked',
  skipped: 'Skipped',
} as const;

const UNDO_OUTCOMES = {
  removed: 'Removed',
  reverted: 'Reverted',
  workedOn: 'Kept: worked on',
  optedOut: 'Kept: opted out',
} as const;

export function ImportOutcome({ id }: { id: number }): ReactNode {
  const query = useLeadsGetImportQuery(id);
  const result = query.currentData;
  const isWorking = Boolean(result && isBusy(result));
  useRefetchWhile(isWorking, query);
  const [isConfirming, setIsConfirming] = useState(false);

  const failure = <ErrorNotice error={query.error} onRetry={query.refetch} />;
  if (isMissing(query.error))
    return <MissingRecord noun="import" back={{ to: '/talent-pool/import', label: 'Import People' }} />;
  if (!result) return query.error ? failure : <Loading />;
  const { undo } = result;
  const { progress } = undo ?? result;
  return (
    <Section takesFocus title={result.name} action={<ImportStatus summary={result} />}>
      <Stack spacing={2}>
        {failure}
        <Hint role="status" isProblem={hasFailed(result)}>
          {result.statusDetail}{' '}
          {isWorking && `You can leave this page; ${undo ? 'it' : 'the import'} goes on.`}
        </Hint>
        {isWorking && (
          <LinearProgress
            aria-label={undo ? 'Undo progress' : 'Import progress'}
            variant={progress > 0 ? 'determinate' : 'indeterminate'}
            value={progress}
          />
        )}
        {undo ? (
          <Counts labels={UNDO_OUTCOMES} counts={undo} />
        ) : (
          <Counts labels={OUTCOMES} counts={result} />
        )}
        <SilencedPeople result={result} />
        {!isWorking && result.problemCount > 0 && <ImportProblems result={result} />}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <Button variant="contained" component={Link} to="/talent-pool">
            Open the talent pool
          </Button>
          <Button variant="outlined" component={Link} to="/talent-pool/import">
            Import another file
          </Button>
          {canUndo(result) && (
            <Button color="error" sx={{ ml: { sm: 'auto' } }} onClick={() => setIsConfirming(true)}>
              Undo import
            </Button>
          )}
        </Box>
        {isConfirming && <UndoImportDialog summary={result} onClose={() => setIsConfirming(false)} />}
      </Stack>
    </Section>
  );
}

interface CountsProps<Outcome extends string> {
  labels: Record<Outcome, string>;
  counts: Record<NoInfer<Outcome>, number>;
}

function Counts<Outcome extends string>({ labels, counts }: CountsProps<Outcome>): ReactNode {
  return (
    <Box
      component="dl"
      sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' }, gap: 1 }}
    >
      {(Object.keys(labels) as Outcome[]).map((outcome) => (
        <Box key={outcome} sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
          <Typography component="dt" variant="body2" sx={{ color: 'text.secondary' }}>
            {labels[outcome]}
          </Typography>
          <Typography component="dd" variant="h1">
            {counts[outcome].toLocaleString('en-US')}
          </Typography>
        </Box>
      ))}
    </Box>
  );
}
