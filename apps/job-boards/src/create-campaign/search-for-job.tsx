import { Button, DialogContent } from '@mui/material';
import { JOB_BOARDS, SOURCE_LABELS, type JobBoard, type NewCampaign } from '@sourcedesk/contracts';
import type { JobActionProps } from '@sourcedesk/people-ui';
import { OpenFilledForm, TitledDialog } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { createPathOf } from '../boards/board-pages';

export default function SearchForJob({ job, onClose }: JobActionProps): ReactNode {
  const [board, setBoard] = useState<JobBoard>();
  if (board) {
    // Each board's form shows and sends only its own of these.
    const { name, keywords, location, title, description: jobDescription } = job;
    const profileDescription = location ? `${title} in ${location}` : title;
    const values = { name, keywords, location, profileDescription, jobDescription };
    return <OpenFilledForm<NewCampaign> to={`${createPathOf(board)}?forJob=${job.id}`} values={values} />;
  }
  return (
    <TitledDialog small title="Which job board?" onClose={onClose}>
      <DialogContent sx={{ pt: 1, display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}>
        {JOB_BOARDS.map((each) => (
          <Button key={each} variant="outlined" onClick={() => setBoard(each)}>
            {SOURCE_LABELS[each]}
          </Button>
        ))}
      </DialogContent>
    </TitledDialog>
  );
}
