import { Box, Button, Paper, TextField, Typography } from '@mui/material';
import { BusyButton, Page } from '@sourcedesk/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ReportTable } from './report-table';
import { useVerification } from './use-verification';
import { VerdictSummary } from './verdict-summary';
import { isExplained } from './verify-email-api';

export default function VerifyEmailPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const linked = params.get('email') ?? '';
  const [typed, setTyped] = useState(linked);
  const { state, verify, reset } = useVerification();
  const field = useRef<HTMLInputElement>(null);

  function fillAndVerify(address: string): void {
    setTyped(address);
    verify(address);
    field.current?.focus();
  }

  const followLink = useEffectEvent(fillAndVerify);
  useEffect(() => {
    if (!linked) return;
    // Deferred, so that an effect that React runs twice pays for one check.
    const timer = setTimeout(() => followLink(linked));
    return () => clearTimeout(timer);
  }, [linked]);

  function startOver(): void {
    setTyped('');
    reset();
    setParams({}, { replace: true });
    field.current?.focus();
  }

  const rows = state.step === 'done' ? state.rows : [];
  return (
    <Page
      narrow
      title="Email Verification"
      description="Find out whether an address takes mail. No mail is sent."
    >
      <Paper
        variant="outlined"
        component="form"
        noValidate
        sx={{ p: 2 }}
        onSubmit={(event) => {
          event.preventDefault();
          verify(typed);
        }}
      >
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <TextField
            label="Email Address"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            error={state.step === 'refused'}
            inputRef={field}
            autoComplete="off"
            slotProps={{
              htmlInput: {
                inputMode: 'email',
                autoCapitalize: 'none',
                spellCheck: false,
                'aria-describedby': 'message' in state ? 'verification-error' : undefined,
              },
            }}
            sx={{ flex: '1 1 280px' }}
          />
          <BusyButton type="submit" variant="contained" isBusy={state.step === 'checking'}>
            Verify
          </BusyButton>
          <Button onClick={startOver}>Reset</Button>
        </Box>
        {'message' in state && (
          <Typography id="verification-error" variant="body2" sx={{ mt: 1, color: 'error.main' }}>
            {state.message}
          </Typography>
        )}
      </Paper>
      {state.step === 'done' && (
        <VerdictSummary address={state.address} checks={rows.filter(isExplained)} onVerify={fillAndVerify} />
      )}
      <Typography variant="h2">Report</Typography>
      <ReportTable rows={rows} isLoading={state.step === 'checking'} />
    </Page>
  );
}
