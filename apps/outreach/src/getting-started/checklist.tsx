import { Box, Button, LinearProgress, Stack } from '@mui/material';
import { useLinkedInAccountModal } from '@sourcedesk/auth';
import { ErrorNotice, Hint, Loading, Section } from '@sourcedesk/ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepsFor, type Step, type StepActions } from './steps';
import { useProgress } from './use-progress';

interface ChecklistProps extends Omit<StepActions, 'linkAccount'> {
  onDismiss: () => void;
}

/** Leads a new user to a first result. Steps tick from the server's data, wherever they were done. */
export function Checklist({ onDismiss, ...actions }: ChecklistProps): ReactNode {
  const { progress, error, retry } = useProgress();
  const { open: linkAccount } = useLinkedInAccountModal();
  const dismiss = (
    <Button size="small" color="inherit" onClick={onDismiss} sx={{ my: -0.5, mr: -0.75 }}>
      Dismiss
    </Button>
  );
  return (
    <Section title="Get started" action={dismiss}>
      <Stack spacing={2}>
        <ErrorNotice error={error} onRetry={retry} />
        {progress ? <Steps steps={stepsFor(progress, { ...actions, linkAccount })} /> : !error && <Loading />}
      </Stack>
    </Section>
  );
}

function Steps({ steps }: { steps: Step[] }): ReactNode {
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={(100 * done) / steps.length}
          sx={{ flex: 1, height: 6, bgcolor: 'divider' }}
        />
        <div aria-live="polite">
          <Hint>{done === steps.length ? 'All done' : `${done} of ${steps.length} done`}</Hint>
        </div>
      </Box>
      <Stack component="ol" spacing={2} sx={{ p: 0, listStyle: 'none' }}>
        {steps.map((step) => (
          <StepItem key={step.title} {...step} />
        ))}
      </Stack>
    </>
  );
}

function StepItem({ title, isDone, text, buttons }: Step): ReactNode {
  const Icon = isDone ? CircleCheck : Circle;
  return (
    <Box component="li" sx={{ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', columnGap: 1.25 }}>
      <Box sx={{ display: 'flex', color: isDone ? 'success.main' : 'text.secondary' }}>
        <Icon role="img" aria-label={isDone ? 'Done' : 'To do'} />
      </Box>
      <div>
        <Box component="h3" sx={{ typography: 'h3', m: 0, mb: 0.25 }}>
          {title}
        </Box>
        <Hint>{text}</Hint>
        {!isDone && buttons && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>{buttons}</Box>}
      </div>
    </Box>
  );
}
