import { nameOf, UNCONFIRMED_EMAIL, type Enrolment } from '@sourcedesk/contracts';
import { CheckScanDialog } from '@sourcedesk/people-ui';
import { ConfirmDialog, RowAction, RowActions, RowMenu, useToasts, type RowMenuItem } from '@sourcedesk/ui';
import { CircleStop, FastForward, Pause, Play, Reply, Wrench } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useOutreachChangeEnrolmentMutation, type EnrolmentAction } from '../sequences-api';
import { useAnnounce } from '../use-announce';
import { isLive } from './enrolment-facts';

const FixHoldDialog = lazy(() => import('./fix-hold-dialog'));

/** None can be taken back. */
const QUESTIONS = {
  'send-now': {
    label: 'Send now',
    text: 'They are out of the office, and the next step is waiting for their return. It would go before then.',
  },
  'mark-replied': {
    label: 'Mark as replied',
    text: 'For an answer that came another way, such as by phone. No further step follows.',
  },
  stop: { label: 'Stop', text: 'No further step follows.' },
};

export function EnrolmentActions({ enrolment }: { enrolment: Enrolment }): ReactNode {
  const { id, state, isMine, isPaused, isAway, missing, next } = enrolment;
  const [change] = useOutreachChangeEnrolmentMutation();
  const [opened, setOpened] = useState<keyof typeof QUESTIONS | 'fix'>();
  const announce = useAnnounce();
  const toasts = useToasts();
  if (!isLive(enrolment)) return null;

  const name = nameOf(enrolment);
  const run = (action: EnrolmentAction) => (): void => announce(change({ id, action }));
  const ask = (action: keyof typeof QUESTIONS): Omit<RowMenuItem, 'icon'> => ({
    label: QUESTIONS[action].label,
    onClick: () => setOpened(action),
  });
  const close = (): void => setOpened(undefined);
  const items: RowMenuItem[] = [
    isMine &&
      state === 'active' &&
      next !== null && {
        ...ask('send-now'),
        icon: FastForward,
        ...(!isAway && { onClick: run('send-now') }),
      },
    !isPaused && { label: 'Pause', icon: Pause, onClick: run('pause') },
    { ...ask('mark-replied'), icon: Reply },
    { ...ask('stop'), icon: CircleStop, isDestructive: true },
  ].filter((item) => item !== false);

  return (
    <RowActions>
      {isPaused && isMine && <RowAction label="Resume" icon={Play} onClick={run('resume')} />}
      {!isPaused && missing.length > 0 && (
        <RowAction label="Fix" icon={Wrench} onClick={() => setOpened('fix')} />
      )}
      <RowMenu label={`Sequence actions for ${name}`} items={items} />
      {opened === 'fix' && (
        <Suspense>
          {missing.includes(UNCONFIRMED_EMAIL) ? (
            <CheckScanDialog personId={enrolment.personId} onClose={close} />
          ) : (
            <FixHoldDialog enrolment={enrolment} onClose={close} />
          )}
        </Suspense>
      )}
      {opened && opened !== 'fix' && (
        <ConfirmDialog
          title={`${QUESTIONS[opened].label}: ${name}`}
          confirmLabel={QUESTIONS[opened].label}
          onConfirm={async () => toasts.success((await change({ id, action: opened }).unwrap()).message)}
          onClose={close}
        >
          {QUESTIONS[opened].text}
        </ConfirmDialog>
      )}
    </RowActions>
  );
}
