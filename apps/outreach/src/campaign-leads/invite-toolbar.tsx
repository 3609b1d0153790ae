import { Box, Button, Typography } from '@mui/material';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InvitePeopleDialog } from '../connection-requests/invite-people-dialog';
import type { LeadSelection } from './lead-selection';

export function InviteToolbar({ selected, onChange }: LeadSelection): ReactNode {
  const [isInviting, setIsInviting] = useState(false);
  const hasSelection = selected.length > 0;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Typography variant="body2" aria-live="polite" sx={{ color: 'text.secondary', mr: 'auto' }}>
        {hasSelection
          ? `${selected.length} selected`
          : 'Select people who have a LinkedIn profile to invite them.'}
      </Typography>
      {hasSelection && (
        <Button size="small" color="inherit" onClick={() => onChange([])}>
          Clear
        </Button>
      )}
      <Button
        size="small"
        variant="outlined"
        startIcon={<UserPlus />}
        disabled={!hasSelection}
        onClick={() => setIsInviting(true)}
      >
        Send connection requests
      </Button>
      {isInviting && (
        <InvitePeopleDialog
          people={selected}
          onClose={() => setIsInviting(false)}
          onSent={() => {
            setIsInviting(false);
            onChange([]);
          }}
        />
      )}
    </Box>
  );
}
