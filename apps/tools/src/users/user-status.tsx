import type { ListedUser } from '@sourcedesk/contracts';
import { TintedChip } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

const LOOKS = {
  active: ['Active', 'success'],
  invited: ['Invited', 'warning'],
  expired: ['Link expired', 'error'],
  deactivated: ['Deactivated', 'neutral'],
} as const;

export function UserStatus({ user: { status, linkExpiresAt } }: { user: ListedUser }): ReactNode {
  const [label, tone] = LOOKS[status === 'invited' && !linkExpiresAt ? 'expired' : status];
  return <TintedChip label={label} tone={tone} />;
}
