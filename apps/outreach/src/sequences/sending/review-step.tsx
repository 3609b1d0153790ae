import { Box, Button, DialogActions, DialogContent, Stack } from '@mui/material';
import {
  countPeople,
  UNCONFIRMED_EMAIL,
  type Enrolled,
  type EnrolmentPreview,
  type PersonNotice,
} from '@sourcedesk/contracts';
import { CheckScanDialog } from '@sourcedesk/people-ui';
import { BusyButton, ErrorNotice, Hint, Loading, Pager, TextButton, TintedChip } from '@sourcedesk/ui';
import { useMemo, useState, type ReactNode } from 'react';
import { BlockerNotice } from '../sending-notice';
import {
  PREVIEW_PAGE_SIZE,
  useOutreachPreviewSendingQuery,
  useOutreachStartSendingMutation,
  type Sending,
} from '../sequences-api';
import { formatIfAhead } from '../wording';
import { FirstMails } from './first-mails';
import { NoticeList } from './notice-list';

interface ReviewStepProps {
  sending: Sending;
  onBack: () => void;
  /** `isAsReviewed` is false if something changed in between, such as a colleague enrolling one of the people. */
  onSent: (outcome: Enrolled, isAsReviewed: boolean) => void;
}

const focus = (content: HTMLElement | null): void => content?.focus();

export function ReviewStep({ sending: chosen, onBack, onSent }: ReviewStepProps): ReactNode {
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const sending = useMemo(
    () => ({ ...chosen, personIds: chosen.personIds.filter((id) => !leftOut.includes(id)) }),
    [chosen, leftOut],
  );
  const [page, setPage] = useState(1);
  const [confirming, setConfirming] = useState<PersonNotice>();
  const { data: preview, currentData, error, refetch } = useOutreachPreviewSendingQuery({ sending, page });
  const [start, request] = useOutreachStartSendingMutation();
  const count = preview ? preview.ready + preview.held : 0;
  const leaveOut =
    sending.personIds.length > 1 ? (id: number): void => setLeftOut([...leftOut, id]) : undefined;

  function endConfirming(): void {
    setConfirming(undefined);
    void refetch();
  }

  async function send(): Promise<void> {
    const { data } = await start(sending);
    if (data) onSent(data, data.enrolled === count && data.held.length === preview?.held);
  }

  return (
    <>
      <DialogContent ref={focus} role="region" aria-label="Review" tabIndex={0} sx={{ pt: 0, outline: 0 }}>
        <Stack spacing={2}>
          <ErrorNotice error={error} onRetry={refetch} />
          {!preview && !error && <Loading />}
          {preview?.blocker && <BlockerNotice blocker={preview.blocker} />}
          {preview && !preview.blocker && (
            <>
              <Summary preview={preview} />
              {leftOut.length > 0 && (
                <Hint>
                  {countPeople(leftOut.length)} left out.{' '}
                  <TextButton onClick={() => setLeftOut([])}>Put them back</TextButton>
                </Hint>
              )}
              <Notices
                preview={preview}
                page={page}
                onPage={setPage}
                onConfirm={setConfirming}
                onLeaveOut={leaveOut}
              />
              {preview.ready > 0 && (
                <FirstMails sending={sending} skip={preview.held + preview.skipped} count={preview.ready} />
              )}
            </>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Box sx={{ width: 1, '&:empty': { display: 'none' } }}>
          <ErrorNotice error={request.error} />
        </Box>
        <Button color="inherit" onClick={onBack}>
          Back
        </Button>
        <BusyButton
          variant="contained"
          disabled={!currentData || Boolean(currentData.blocker) || count === 0}
          isBusy={request.isLoading}
          // It stands where Review stood, so the second half of a double click must not send.
          onClick={({ detail }) => void (detail < 2 && send())}
        >
          {'sequenceId' in sending ? 'Start' : 'Send'}
          {count > 0 && ` ${'sequenceId' in sending ? 'for' : 'to'} ${countPeople(count)}`}
        </BusyButton>
      </DialogActions>
      {confirming && <CheckScanDialog personId={confirming.personId} onClose={endConfirming} />}
    </>
  );
}

function Summary({
  preview: { ready, held, skipped, warned, from, startsAt },
}: {
  preview: EnrolmentPreview;
}): ReactNode {
  const at = startsAt && formatIfAhead(startsAt);
  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mb: 1 }}>
        <TintedChip tone={ready > 0 ? 'success' : 'neutral'} label={`${ready} ready`} />
        {warned > 0 && <TintedChip tone="warning" label={`${warned} with a warning`} />}
        {held > 0 && <TintedChip tone="warning" label={`${held} held`} />}
        {skipped > 0 && <TintedChip tone="neutral" label={`${skipped} skipped`} />}
      </Box>
      <Hint>
        {ready > 0 && `Sending starts ${at ? `on ${at}` : 'now'}${from ? `, from ${from}` : ''}. `}
        {ready > 1 && 'Mails go one at a time, within your daily cap. '}
        {held > 0 && 'Those who are held wait until what is missing is filled in or confirmed.'}
      </Hint>
    </div>
  );
}

interface NoticesProps {
  preview: EnrolmentPreview;
  page: number;
  onPage: (page: number) => void;
  onConfirm: (notice: PersonNotice) => void;
  onLeaveOut: ((personId: number) => void) | undefined;
}

/** The server lists these people first, so its first pages are theirs. */
function Notices({
  preview: { people, held, skipped, warned, total },
  page,
  onPage,
  onConfirm,
  onLeaveOut,
}: NoticesProps): ReactNode {
  const count = Math.min(total, held + skipped + warned);
  if (count === 0 && page === 1) return null;
  const notices = people
    .filter(({ outcome, warnings }) => outcome !== 'ready' || warnings.length > 0)
    .map(({ personId, name, outcome, reason, missing, warnings }) => ({
      personId,
      name,
      isUnconfirmed: outcome === 'held' && missing.includes(UNCONFIRMED_EMAIL),
      kind: outcome === 'ready' ? ('warning' as const) : outcome,
      reason: [reason, ...warnings].filter(Boolean).join(' '),
    }));
  return (
    <div>
      <NoticeList notices={notices} onConfirm={onConfirm} onLeaveOut={onLeaveOut} />
      <Pager page={page} pageSize={PREVIEW_PAGE_SIZE} total={count} onChange={onPage} />
    </div>
  );
}
