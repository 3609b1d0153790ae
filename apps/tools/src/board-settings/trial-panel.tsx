import { Alert, Box, Button, LinearProgress, Stack, TextField, Typography } from '@mui/material';
import { ACTOR_LIMITS } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Hint } from '@sourcedesk/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LAUNCH_FIELDS, toLaunch, type ActorValues } from './actor-values';
import { JsonBlock } from './json-block';
import { TrialRows } from './trial-rows';
import type { Trial } from './use-trial';

export function TrialPanel({ trial }: { trial: Trial }): ReactNode {
  const { start, isStarting, stop, input, result, error, retry } = trial;
  const form = useFormContext<ActorValues>();
  const [keywords, setKeywords] = useState('software engineer');
  const [location, setLocation] = useState('Dallas, TX');
  const isBusy = isStarting || Boolean(stop);

  async function run(): Promise<void> {
    if (isBusy || !(await form.trigger(LAUNCH_FIELDS, { shouldFocus: true }))) return;
    start({ ...toLaunch(form.getValues()), keywords, location });
  }

  /** Enter would otherwise save the surrounding form. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    void run();
  }

  return (
    <Stack spacing={2}>
      <Hint>
        A real, paid run for {ACTOR_LIMITS.trialRows} rows with the settings above. Nobody is added to the
        talent pool. Changes to the mapping show here at once, with no new run.
      </Hint>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr auto' }, alignItems: 'center', gap: 2 }}
      >
        <TextField
          label="Trial keywords"
          value={keywords}
          onChange={({ target }) => setKeywords(target.value)}
          onKeyDown={onKeyDown}
        />
        <TextField
          label="Trial location"
          value={location}
          onChange={({ target }) => setLocation(target.value)}
          onKeyDown={onKeyDown}
        />
        <Box sx={{ display: 'flex', gap: 1 }}>
          <BusyButton variant="outlined" isBusy={isBusy} onClick={() => void run()}>
            Run trial
          </BusyButton>
          {stop && (
            <Button color="inherit" onClick={stop}>
              Stop
            </Button>
          )}
        </Box>
      </Box>
      <ErrorNotice error={error} onRetry={retry} />
      {isBusy && <LinearProgress aria-label="The actor is running" />}
      {result?.problem && (
        <Alert severity="error">
          {result.problem} {result.message && `It said: ${result.message}`}
        </Alert>
      )}
      {result && <TrialRows result={result} />}
      {input !== undefined && (
        <details>
          <Typography component="summary" variant="body2" sx={{ cursor: 'pointer', mb: 1 }}>
            Input that was sent
          </Typography>
          <JsonBlock label="Input that was sent" value={input} />
        </details>
      )}
    </Stack>
  );
}
