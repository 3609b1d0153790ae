import { Box, Button } from '@mui/material';
import { nameOf, type PersonNotice } from '@sourcedesk/contracts';
import { TintedChip, TwoLines } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

interface NoticeListProps {
  notices: (PersonNotice & { kind: 'held' | 'skipped' | 'warning'; isUnconfirmed?: boolean })[];
  onConfirm?: (notice: PersonNotice) => void;
  onLeaveOut?: (personId: number) => void;
}

export function NoticeList({ notices, onConfirm, onLeaveOut }: NoticeListProps): ReactNode {
  return (
    <Box component="ul" aria-label="Held, skipped and warned of" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {notices.map((notice) => (
        <Box
          component="li"
          key={notice.personId}
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 1,
            py: 0.75,
            borderTop: 1,
            borderColor: 'divider',
            typography: 'body2',
          }}
        >
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <TwoLines second={notice.reason}>
              {nameOf(notice)}{' '}
              <TintedChip tone={notice.kind === 'skipped' ? 'neutral' : 'warning'} label={notice.kind} />
            </TwoLines>
          </Box>
          {onConfirm && notice.isUnconfirmed && (
            <Button
              size="small"
              aria-label={`Check the scan of ${nameOf(notice)}`}
              onClick={() => onConfirm(notice)}
            >
              Check
            </Button>
          )}
          {onLeaveOut && notice.kind !== 'skipped' && (
            <Button
              size="small"
              aria-label={`Leave out ${nameOf(notice)}`}
              onClick={() => onLeaveOut(notice.personId)}
            >
              Leave out
            </Button>
          )}
        </Box>
      ))}
    </Box>
  );
}
