import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { overallVerdict, type EmailCheck, type EmailStatus } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import { SEVERITIES } from './verdict-chip';

const ADVICE: Record<EmailStatus, string> = {
  valid: 'is safe to write to',
  invalid: 'will bounce',
  'catch-all': 'may or may not exist',
  risky: 'is risky to write to',
  unknown: 'could not be confirmed',
};

interface VerdictSummaryProps {
  address: string;
  checks: EmailCheck[];
  onVerify: (address: string) => void;
}

export function VerdictSummary({ address, checks, onVerify }: VerdictSummaryProps): ReactNode {
  const verdict = overallVerdict(checks);
  if (!verdict) return null;
  const suggestion = checks.find((check) => check.suggestion)?.suggestion;
  return (
    <Alert severity={SEVERITIES[verdict.status]}>
      <AlertTitle sx={{ mb: 0 }}>
        {address} {ADVICE[verdict.status]}
      </AlertTitle>
      {checks.length > 1 && verdict.reason}
      {suggestion && (
        <Box sx={{ mt: 1 }}>
          <Button
            variant="outlined"
            color="inherit"
            size="small"
            sx={{ whiteSpace: 'normal' }}
            onClick={() => onVerify(suggestion)}
          >
            Check {suggestion} instead
          </Button>
        </Box>
      )}
    </Alert>
  );
}
