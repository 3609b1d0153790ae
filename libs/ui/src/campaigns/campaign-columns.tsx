import { Box, Typography } from '@mui/material';
import { SOURCE_LABELS, type Campaign } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import { formatDateTime } from '../lists/format-date';
import type { Column } from '../lists/list-table';
import { StatusChip } from '../lists/status-chip';
import { TwoLines } from '../lists/two-lines';
import { CampaignProgress, statusSentenceOf } from './campaign-progress';

export interface CampaignColumnOptions {
  nameHeader: string;
  showsSource?: boolean;
  showsProfileCount?: boolean;
  rowActions: (campaign: Campaign) => ReactNode;
}

const SOURCE: Column<Campaign> = {
  header: 'Source',
  sortKey: 'source',
  tight: true,
  showFrom: 'sm',
  cell: ({ source, answeredBy }) => {
    const asked = source ? SOURCE_LABELS[source] : '-';
    return (
      <>
        {asked}
        {answeredBy && !answeredBy.startsWith(asked) && (
          <Box sx={{ fontSize: '0.8125rem', color: 'text.secondary' }}>via {answeredBy}</Box>
        )}
      </>
    );
  },
};

const PROFILES: Column<Campaign> = {
  header: 'Profiles',
  sortKey: 'noOfResults',
  tight: true,
  showFrom: 'sm',
  cell: ({ noOfResults }) => noOfResults,
};

export function campaignColumns(options: CampaignColumnOptions): Column<Campaign>[] {
  const { nameHeader, showsSource, showsProfileCount, rowActions } = options;
  return [
    { header: 'ID', sortKey: 'id', tight: true, showFrom: 'sm', cell: ({ id }) => `#${id}` },
    { header: nameHeader, sortKey: 'name', cell: (campaign) => <NameCell campaign={campaign} /> },
    ...(showsSource ? [SOURCE] : []),
    {
      header: 'Status',
      sortKey: 'status',
      tight: true,
      cell: ({ status }) => <StatusChip status={status} />,
    },
    ...(showsProfileCount ? [PROFILES] : []),
    {
      header: 'Created',
      sortKey: 'created_at',
      tight: true,
      showFrom: 'md',
      cell: ({ created_at }) => formatDateTime(created_at),
    },
    { header: 'Actions', tight: true, align: 'right', cell: rowActions },
  ];
}

/** A finished campaign's own page has the whole account of it. */
const SHORTENED = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
};

function NameCell({ campaign }: { campaign: Campaign }): ReactNode {
  const { name, ownerName, status } = campaign;
  const sentence = statusSentenceOf(campaign);
  const second =
    sentence && status === 'completed' ? (
      <Box title={sentence} sx={SHORTENED}>
        {sentence}
      </Box>
    ) : (
      sentence
    );
  return (
    <>
      <TwoLines second={second} isProblem={status === 'failed'}>
        {name}
        {ownerName && (
          <Typography component="span" variant="body2" sx={{ color: 'text.secondary' }}>
            {` by ${ownerName}`}
          </Typography>
        )}
      </TwoLines>
      <CampaignProgress campaign={campaign} />
    </>
  );
}
