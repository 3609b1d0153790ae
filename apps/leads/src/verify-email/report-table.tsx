import { Box } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { useUserFlags } from '@sourcedesk/auth';
import { needsAdmin, type EmailCheck } from '@sourcedesk/contracts';
import { EmptyState, ListTable, SmallPrint, TableHeading, TextLink, type Column } from '@sourcedesk/ui';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { VerdictChip } from './verdict-chip';
import { isExplained, type ReportRow } from './verify-email-api';

const COLUMNS: Column<{ id: number; row: ReportRow }>[] = [
  { header: 'Source', tight: true, cell: ({ row }) => <b>{row.source}</b> },
  { header: 'Status / Score', cell: ({ row }) => (isExplained(row) ? <Finding check={row} /> : row.status) },
];

export function ReportTable({ rows, isLoading }: { rows: ReportRow[]; isLoading: boolean }): ReactNode {
  return (
    <ListTable
      label="Report"
      toolbar={<TableHeading title="Report" />}
      columns={COLUMNS}
      rows={rows.map((row, id) => ({ id, row }))}
      isLoading={isLoading}
      empty={<EmptyState icon={MailCheck} title="No report yet" hint="Enter an address and choose Verify." />}
      footer={<NextStep checks={rows.filter(isExplained)} />}
    />
  );
}

function Finding({ check: { status, score, reason, failure } }: { check: EmailCheck }): ReactNode {
  return (
    <Box sx={{ py: 0.5 }}>
      <VerdictChip status={failure ? 'failed' : status} />
      {score !== undefined && <Box component="span" sx={{ ml: 1 }}>{`Score ${score}`}</Box>}
      <SmallPrint isProblem={Boolean(failure)} sx={{ mt: 0.5 }}>
        {reason}
      </SmallPrint>
    </Box>
  );
}

function NextStep({ checks }: { checks: EmailCheck[] }): ReactNode {
  const { admin } = useUserFlags();
  const hasIntegrations = useFeatures().includes('integrations');
  const isAlone = checks.length === 1 && !checks[0]?.isFinal;
  const isForAdmin = checks.some(({ failure }) => failure && needsAdmin(failure));
  if (!hasIntegrations || !(isAlone || (isForAdmin && admin))) return null;
  return (
    <SmallPrint sx={{ px: 1.5, py: 1 }}>
      {isAlone &&
        'Only the built-in check ran. ZeroBounce, Hunter and Reacher add their view once an admin sets them up. '}
      {admin && <TextLink to="/settings#email">Open Integrations</TextLink>}
    </SmallPrint>
  );
}
