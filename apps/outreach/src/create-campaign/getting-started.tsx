import { Box, Button, LinearProgress, Stack } from '@mui/material';
import { useUserFlags } from '@sourcedesk/auth';
import type { Checklist } from '@sourcedesk/contracts';
import { EmptyPoolActions, nextStepOf, pathOf, STEPS, type Step } from '@sourcedesk/people-ui';
import { Hint, Section, TextLink } from '@sourcedesk/ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface GettingStartedProps {
  checklist: Checklist;
  onDismiss: () => void;
}

/** Leads a new user to a first placement. Steps tick from the server's data, wherever they were done. */
export function GettingStarted({ checklist, onDismiss }: GettingStartedProps): ReactNode {
  const { admin } = useUserFlags();
  const done = checklist.done.length;
  const dismiss = (
    <Button size="small" color="inherit" onClick={onDismiss} sx={{ my: -0.5, mr: -0.75 }}>
      Dismiss
    </Button>
  );
  return (
    <Section title="Get started" action={dismiss}>
      <Stack spacing={2}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
          <LinearProgress
            aria-hidden
            variant="determinate"
            value={(100 * done) / STEPS.length}
            sx={{ flex: 1, height: 6, bgcolor: 'divider' }}
          />
          <div aria-live="polite">
            <Hint>{done === STEPS.length ? 'All done' : `${done} of ${STEPS.length} done`}</Hint>
          </div>
        </Box>
        <Stack component="ol" spacing={1.5} sx={{ p: 0, listStyle: 'none' }}>
          {STEPS.map((step) => (
            <StepItem key={step.key} step={step} checklist={checklist} />
          ))}
        </Stack>
        {admin && (
          <Hint>
            None of this needs a key. Later, <TextLink to="/settings">connect outside services</TextLink> and{' '}
            <TextLink to="/settings/users">invite your team</TextLink>.
          </Hint>
        )}
      </Stack>
    </Section>
  );
}

/** Only the next step explains itself. */
function StepItem({ step, checklist }: { step: Step; checklist: Checklist }): ReactNode {
  const isDone = checklist.done.includes(step.key);
  const isNext = step === nextStepOf(checklist);
  const Icon = isDone ? CircleCheck : Circle;
  return (
    <Box
      component="li"
      aria-current={isNext ? 'step' : undefined}
      sx={{ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', columnGap: 1.25 }}
    >
      <Box sx={{ display: 'flex', color: isDone ? 'success.main' : 'text.secondary' }}>
        <Icon role="img" aria-label={isDone ? 'Done' : 'To do'} />
      </Box>
      <div>
        <Box component="h3" sx={{ typography: 'h3', m: 0, ...(!isNext && { fontWeight: 400 }) }}>
          {step.title}
        </Box>
        {isNext && (
          <>
            <Hint>{step.text}</Hint>
            <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, my: 1 }}>
              {step.key === 'people' ? (
                <EmptyPoolActions size="small" />
              ) : (
                <Button size="small" variant="contained" component={Link} to={pathOf(step, checklist)}>
                  {step.action}
                </Button>
              )}
            </Box>
          </>
        )}
      </div>
    </Box>
  );
}
