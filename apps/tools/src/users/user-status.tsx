import { Chip } from '@mui/material';
import type { ListedUser } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';

const LOOKS = {
  active: ['Active', 'success.main'],
  invited: ['Invited', 'warning.main'],
  expired: ['Link expired', 'error.main'],
  deactivated: ['Deactivated', 'text.secondary'],
} as const;

export function UserStatus({ user: { status, linkExpiresAt } }: { user: ListedUser }): ReactNode {
  const [label, color] = LOOKS[status === 'invited' && !linkExpiresAt ? 'expired' : status];
  return <Chip label={label} sx={{ color, bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)' }} />;
}
