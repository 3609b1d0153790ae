import { DialogContent, Typography } from '@mui/material';
import { useLinkedInAccount } from '@sourcedesk/auth';
import { DetailList, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

const enabledText = (isEnabled: boolean): string => (isEnabled ? 'Enabled' : 'Disabled');

export function LinkedInAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const account = useLinkedInAccount();
  return (
    <TitledDialog small title="LinkedIn Account" onClose={onClose}>
      <DialogContent sx={{ pt: 0 }}>
        {account?.is_active ? (
          <DetailList
            details={[
              { label: 'Status', value: 'Connected' },
              { label: 'Sales Navigator', value: enabledText(account.has_salesnavigator) },
              { label: 'Recruiter', value: enabledText(account.has_recruiter) },
            ]}
          />
        ) : (
          <Typography sx={{ color: 'text.secondary' }}>
            No LinkedIn account is linked. Linking one is not available yet.
          </Typography>
        )}
      </DialogContent>
    </TitledDialog>
  );
}
