import { Box, LinearProgress, Link, Typography } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { isRunning, type Batch } from '@sourcedesk/contracts';
import { formatDate, formatDateTime, StatusChip, TwoLines, type Column } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { BatchActions } from './batch-actions';

const STATUS: Column<Batch> = {
  header: 'Status',
  sortKey: 'status',
  tight: true,
  cell: ({ status }) => <StatusChip status={status} />,
};

/** On a phone the status goes under the name, which needs the width for its sentences. */
export const batchColumns = (isPhone: boolean): Column<Batch>[] => [
  { header: 'ID', sortKey: 'id', tight: true, showFrom: 'sm', cell: ({ id }) => `#${id}` },
  {
    header: 'Batch Name',
    sortKey: 'name',
    cell: (batch) => <NameCell batch={batch} showsStatus={isPhone} />,
  },
  ...(isPhone ? [] : [STATUS]),
  {
    header: 'Created',
    sortKey: 'created_at',
    tight: true,
    showFrom: 'md',
    cell: ({ created_at, expiresAt }) => (
      <>
        {formatDateTime(created_at)}
        {expiresAt && (
          <Box sx={{ fontSize: '0.8125rem', color: 'text.secondary' }}>
            Kept until {formatDate(expiresAt)}
          </Box>
        )}
      </>
    ),
  },
  { header: 'Actions', tight: true, align: 'right', cell: (batch) => <BatchActions batch={batch} /> },
];

function NameCell({ batch, showsStatus }: { batch: Batch; showsStatus: boolean }): ReactNode {
  const { name, ownerName, status, statusDetail, progress, stoppedVendors = [] } = batch;
  const isAdmin = useSessionUser()?.role === 'admin';
  const hasStoppedVendor = stoppedVendors.length > 0;
  const detail = (
    <>
      {statusDetail}{' '}
      {hasStoppedVendor && isAdmin && (
        <Link component={RouterLink} to="/settings" underline="always">
          Open Settings
        </Link>
      )}
    </>
  );
  return (
    <>
      <TwoLines second={statusDetail && detail} isProblem={status === 'failed' || hasStoppedVendor}>
        {name}
        {ownerName && (
          <Typography component="span" variant="body2" sx={{ color: 'text.secondary' }}>
            {` by ${ownerName}`}
          </Typography>
        )}
      </TwoLines>
      {showsStatus && (
        <Box sx={{ mt: 0.5 }}>
          <StatusChip status={status} />
        </Box>
      )}
      {isRunning(status) && progress !== undefined && (
        <LinearProgress
          variant="determinate"
          value={progress}
          aria-label={`Progress of ${name}`}
          sx={{ mt: 0.75, maxWidth: 360, borderRadius: 1 }}
        />
      )}
    </>
  );
}
