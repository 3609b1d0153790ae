import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useIsPhone } from '../page/use-is-phone';
import { formatDateTime } from './format-date';
import type { Column } from './list-table';
import { StatusChip } from './status-chip';

// Every list of background work has these, be it of campaigns or of batches.

export const ID_COLUMN: Column<{ id: number }> = {
  header: 'ID',
  sortKey: 'id',
  tight: true,
  showFrom: 'sm',
  cell: ({ id }) => `#${id}`,
};

export const STATUS_COLUMN: Column<{ status: string }> = {
  header: 'Status',
  sortKey: 'status',
  tight: true,
  showFrom: 'sm',
  cell: ({ status }) => <StatusChip status={status} />,
};

/** On a phone the status goes under the name, which needs the width for its sentences. */
export function StatusOnPhone({ status }: { status: string }): ReactNode {
  if (!useIsPhone()) return null;
  return (
    <Box sx={{ mt: 0.5 }}>
      <StatusChip status={status} />
    </Box>
  );
}

export const CREATED_COLUMN: Column<{ created_at: string }> = {
  header: 'Created',
  sortKey: 'created_at',
  tight: true,
  showFrom: 'md',
  cell: ({ created_at }) => formatDateTime(created_at),
};
