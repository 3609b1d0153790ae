import { Box, Button } from '@mui/material';
import type { Submission, TextState } from '@sourcedesk/contracts';
import { CircleAlert, Check, EyeOff, FileX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spread } from '../divided-list';

const STATES: Record<TextState, { label: string; icon: LucideIcon }> = {
  none: { label: 'No resume text', icon: FileX },
  unchecked: { label: 'Resume text not checked', icon: CircleAlert },
  shown: { label: 'Resume text shown', icon: Check },
  struck: { label: 'Resume text all struck out', icon: EyeOff },
  changed: { label: 'Newer resume text to check', icon: CircleAlert },
};

export const needsCheck = ({ hiddenBecause, textState }: Submission): boolean =>
  !hiddenBecause && (textState === 'unchecked' || textState === 'changed');

/** How much of a person's own text the client sees. */
export function TextStatus({
  submission,
  onCheck,
}: {
  submission: Submission;
  onCheck: () => void;
}): ReactNode {
  const { label, icon: Icon } = STATES[submission.textState];
  const isWaiting = needsCheck(submission);
  const action = isWaiting ? 'Check text' : 'Strike lines';
  return (
    <Spread style={{ alignItems: 'center', minHeight: 30 }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.75,
          typography: 'body2',
          color: isWaiting ? 'warning.main' : 'text.secondary',
        }}
      >
        <Icon size={16} style={{ flexShrink: 0 }} />
        {label}
      </Box>
      {submission.textState !== 'none' && (
        <Button size="small" aria-label={`${action}: ${submission.name}`} onClick={onCheck}>
          {action}
        </Button>
      )}
    </Spread>
  );
}
