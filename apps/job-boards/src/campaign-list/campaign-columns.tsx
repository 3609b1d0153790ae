import { Typography } from '@mui/material';
import type { Campaign, JobBoard } from '@sourcedesk/contracts';
import { formatDateTime, StatusChip, TwoLines, type Column } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { BOARDS } from '../boards/boards';
import { CampaignActions } from './campaign-actions';

export function campaignColumns(board: JobBoard): Column<Campaign>[] {
  const profiles: Column<Campaign> = {
    header: 'Profiles',
    sortKey: 'noOfResults',
    tight: true,
    showFrom: 'sm',
    cell: ({ noOfResults }) => noOfResults,
  };
  return [
    { header: 'ID', sortKey: 'id', tight: true, showFrom: 'sm', cell: ({ id }) => `#${id}` },
    { header: 'Search Name', sortKey: 'name', cell: (campaign) => <NameCell campaign={campaign} /> },
    {
      header: 'Status',
      sortKey: 'status',
      tight: true,
      cell: ({ status }) => <StatusChip status={status} />,
    },
    ...(BOARDS[board].showsProfileCount ? [profiles] : []),
    {
      header: 'Created',
      sortKey: 'created_at',
      tight: true,
      showFrom: 'md',
      cell: ({ created_at }) => formatDateTime(created_at),
    },
    {
      header: 'Actions',
      tight: true,
      align: 'right',
      cell: (campaign) => <CampaignActions board={board} campaign={campaign} />,
    },
  ];
}

function NameCell({
  campaign: { name, ownerName, status, statusDetail },
}: {
  campaign: Campaign;
}): ReactNode {
  return (
    <TwoLines second={statusDetail} isProblem={status === 'failed'}>
      {name}
      {ownerName && (
        <Typography component="span" variant="body2" sx={{ color: 'text.secondary' }}>
          {` by ${ownerName}`}
        </Typography>
      )}
    </TwoLines>
  );
}
