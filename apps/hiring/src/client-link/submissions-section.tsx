import { Alert, Box, Button, Stack } from '@mui/material';
import {
  countPeople,
  PAGE_SIZE,
  REVIEW_PATH,
  type ClientFeedback,
  type Submission,
} from '@sourcedesk/contracts';
import { EmptyState, ErrorNotice, Hint, Loading, Pager, Section, TintedChip } from '@sourcedesk/ui';
import { Eye, EyeOff, Paperclip, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useHiringListSubmissionsQuery } from './client-link-api';
import { DividedList, Spread } from './divided-list';
import { POLLING, useHiringListJobFeedbackQuery } from './feedback-api';
import { FeedbackEntry } from './feedback-entry';
import { SubmissionDialog } from './submission-dialog';
import { TextCheckDialog } from './text-check/text-check-dialog';
import { needsCheck, TextStatus } from './text-check/text-status';

export function SubmissionsSection({ jobOrderId }: { jobOrderId: number }): ReactNode {
  const { data, error, refetch } = useHiringListSubmissionsQuery(jobOrderId, POLLING);
  const answers = useHiringListJobFeedbackQuery(jobOrderId, POLLING);
  const [page, setPage] = useState(1);
  const [editedId, setEditedId] = useState<number>();
  const [checked, setChecked] = useState<Submission>();
  const submissions = data?.submissions ?? [];
  const edited = submissions.find(({ personId }) => personId === editedId);
  const waiting = submissions.filter(needsCheck);
  const preview = (
    <Button
      variant="outlined"
      startIcon={<Eye />}
      component={Link}
      to={`${REVIEW_PATH}?preview=${jobOrderId}`}
    >
      Preview
    </Button>
  );

  return (
    <Section title="Submitted people" action={preview}>
      <ErrorNotice error={error} onRetry={refetch} />
      {!error && <ErrorNotice error={answers.error} onRetry={answers.refetch} />}
      {!data && !error && <Loading />}
      {data?.submissions.length === 0 && (
        <EmptyState
          icon={Send}
          title="Nobody is submitted yet"
          hint="Move people to Submitted in the pipeline. The client sees them without contacts, notes or pay."
        />
      )}
      {waiting.length > 0 && (
        <Alert
          severity="warning"
          sx={{ mb: 2 }}
          action={
            <Button
              color="inherit"
              size="small"
              sx={{ whiteSpace: 'nowrap' }}
              onClick={() => setChecked(waiting[0])}
            >
              Check next
            </Button>
          }
        >
          Unchecked resume text of {countPeople(waiting.length)} is hidden from the client.
        </Alert>
      )}
      <DividedList>
        {submissions.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((submission) => (
          <SubmissionEntry
            key={submission.personId}
            submission={submission}
            feedback={answers.data?.feedback.filter(({ personId }) => personId === submission.personId) ?? []}
            onEdit={() => setEditedId(submission.personId)}
            onCheck={() => setChecked(submission)}
          />
        ))}
      </DividedList>
      <Pager page={page} total={submissions.length} onChange={setPage} />
      {edited && (
        <SubmissionDialog
          jobOrderId={jobOrderId}
          submission={edited}
          onClose={() => setEditedId(undefined)}
        />
      )}
      {checked && (
        <TextCheckDialog jobOrderId={jobOrderId} person={checked} onClose={() => setChecked(undefined)} />
      )}
    </Section>
  );
}

interface SubmissionEntryProps {
  submission: Submission;
  feedback: ClientFeedback[];
  onEdit: () => void;
  onCheck: () => void;
}

function SubmissionEntry({ submission, feedback, onEdit, onCheck }: SubmissionEntryProps): ReactNode {
  const { name, stageName, hiddenBecause, writeUp, attachedResume } = submission;
  return (
    <li>
      <Spread>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minHeight: 30 }}>
          <strong>{name || 'No name'}</strong>
          <TintedChip tone="neutral" label={stageName} />
          {hiddenBecause && <TintedChip tone="error" icon={<EyeOff />} label={`Hidden: ${hiddenBecause}`} />}
          {attachedResume && (
            <TintedChip
              tone="warning"
              icon={<Paperclip />}
              label={attachedResume.cleanedBecause ? 'Cleaned copy attached' : 'Original resume attached'}
            />
          )}
        </Box>
        <Button size="small" aria-label={`Edit write-up: ${name}`} onClick={onEdit}>
          Edit write-up
        </Button>
      </Spread>
      {writeUp ? (
        <Box sx={{ typography: 'body2', whiteSpace: 'pre-line' }}>{writeUp}</Box>
      ) : (
        <Hint>No write-up.</Hint>
      )}
      {!hiddenBecause && <TextStatus submission={submission} onCheck={onCheck} />}
      {feedback.length > 0 && (
        <Stack spacing={1} sx={{ mt: 1, p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
          {feedback.map((each) => (
            <FeedbackEntry key={each.id} feedback={each} />
          ))}
        </Stack>
      )}
    </li>
  );
}
