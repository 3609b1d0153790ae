import { Box, Button, Chip, Typography } from '@mui/material';
import type { AppReleases, Release } from '@sourcedesk/contracts';
import { ConfirmDialog, formatDateTime, ListTable, TwoLines, useToasts, type Column } from '@sourcedesk/ui';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PromoteDialog } from './promote-dialog';
import { useToolsMoveReleaseMutation } from './releases-api';
import { TableHeading } from './table-heading';

export function AppVersions({
  app,
  releases,
  canaryPercent,
  rollbackTo,
  lastChange,
}: AppReleases): ReactNode {
  const [promoting, setPromoting] = useState<string>();
  const [rollingBack, setRollingBack] = useState<{ version?: string }>();
  const [move] = useToolsMoveReleaseMutation();
  const toasts = useToasts();

  const columns: Column<Release>[] = [
    {
      header: 'Version',
      width: '28%',
      cell: (release) => (
        <>
          <TwoLines
            second={release.conflicts.join(' ') || release.url}
            isProblem={release.conflicts.length > 0}
          >
            {release.version}
          </TwoLines>
          {release.loadErrors + release.renderErrors > 0 && (
            <Box sx={{ display: { sm: 'none' } }}>
              <Errors {...release} />
            </Box>
          )}
        </>
      ),
    },
    {
      header: 'State',
      cell: ({ state }) => <StateChip state={state} canaryPercent={canaryPercent} />,
      width: '14%',
    },
    {
      header: 'Published',
      showFrom: 'sm',
      width: '26%',
      cell: ({ publishedAt, publishedBy }) => (
        <>
          {publishedBy ?? 'With the server'}
          <Quiet>{formatDateTime(publishedAt)}</Quiet>
        </>
      ),
    },
    { header: 'Errors', showFrom: 'sm', width: '18%', cell: (release) => <Errors {...release} /> },
    {
      header: 'Actions',
      align: 'right',
      width: '14%',
      cell: ({ version, state, conflicts }) =>
        state !== 'live' && (
          <Button
            size="small"
            aria-label={`Promote ${version}`}
            disabled={conflicts.length > 0}
            onClick={() => setPromoting(version)}
          >
            Promote
          </Button>
        ),
    },
  ];

  const heading = (
    <TableHeading
      title={app}
      note={lastChange?.by && `${lastChange.message} ${lastChange.by}, ${formatDateTime(lastChange.at)}`}
    >
      {(rollbackTo ?? canaryPercent) && (
        <Button
          size="small"
          variant="outlined"
          startIcon={<Undo2 />}
          onClick={() => setRollingBack({ version: rollbackTo ?? undefined })}
        >
          Roll back
        </Button>
      )}
    </TableHeading>
  );

  return (
    <Box
      component="section"
      aria-label={app}
      sx={{ '& :is(td, th)': { minWidth: 0 }, '& button': { whiteSpace: 'nowrap' } }}
    >
      <ListTable
        label={`Versions of ${app}`}
        toolbar={heading}
        columns={columns}
        rows={releases.map((release) => ({ ...release, id: release.version }))}
        empty={null}
      />
      {promoting && <PromoteDialog app={app} version={promoting} onClose={() => setPromoting(undefined)} />}
      {rollingBack && (
        <ConfirmDialog
          title={`Roll back ${app}?`}
          confirmLabel="Roll back"
          onConfirm={() =>
            move({ app, move: 'rollback', ...rollingBack })
              .unwrap()
              .then(({ message }) => toasts.success(message))
          }
          onClose={() => setRollingBack(undefined)}
        >
          {rollingBack.version
            ? `Every browser gets ${rollingBack.version} at its next reload.`
            : 'The canary ends.'}
        </ConfirmDialog>
      )}
    </Box>
  );
}

function StateChip({
  state,
  canaryPercent,
}: Pick<Release, 'state'> & Pick<AppReleases, 'canaryPercent'>): ReactNode {
  const [label, color] = {
    live: ['Live', 'success.main'],
    canary: [`Canary ${canaryPercent ?? 0}%`, 'warning.main'],
    kept: ['Kept', 'text.secondary'],
  }[state];
  return <Chip label={label} sx={{ color, bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)' }} />;
}

function Errors({ loadErrors, renderErrors, lastErrorPage }: Release): ReactNode {
  if (loadErrors + renderErrors === 0) return <Quiet>None</Quiet>;
  return (
    <>
      <Box sx={{ color: 'error.main' }}>
        {loadErrors} loading, {renderErrors} rendering
      </Box>
      {lastErrorPage && <Quiet>Last on {lastErrorPage}</Quiet>}
    </>
  );
}

function Quiet({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography variant="body2" sx={{ color: 'text.secondary' }}>
      {children}
    </Typography>
  );
}
