import { Box, Link } from '@mui/material';
import { formatDate } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { VerdictChip } from './verdict-chip';
import { useLeadsGetEmailVerdictsQuery } from './verify-email-api';

/** What the last checks found about one of a person's addresses. Nothing, if it was never checked. */
export function StoredVerdict({ personId, address }: { personId: number; address: string }): ReactNode {
  const { currentData, isError } = useLeadsGetEmailVerdictsQuery(personId);
  const verdict = currentData?.verdicts.find((each) => each.address === address);
  if (!verdict) return isError && <div>Its verification result could not be loaded.</div>;
  return (
    <Box sx={{ mt: 0.5 }}>
      <VerdictChip status={verdict.status} /> Checked {formatDate(verdict.checkedAt)}. {verdict.reason}
    </Box>
  );
}

export function VerifyLink({ address }: { address: string }): ReactNode {
  return (
    <Link
      component={RouterLink}
      to={`/verify-email?email=${encodeURIComponent(address)}`}
      aria-label={`Verify ${address}`}
    >
      Verify
    </Link>
  );
}
