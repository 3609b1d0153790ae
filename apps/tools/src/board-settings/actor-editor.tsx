import { Alert, Box, Button, FormControlLabel, Link, Stack, Switch } from '@mui/material';
import { pathsIn, SOURCE_LABELS, type BoardSetup } from '@sourcedesk/contracts';
import { BusyButton, ConfirmDialog, ErrorNotice, Form, Section, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { toActor, toValues, type ActorValues } from './actor-values';
import { useToolsRemoveActorMutation, useToolsSaveActorMutation } from './board-settings-api';
import { LaunchFields } from './launch-fields';
import { MappingFields } from './mapping-fields';
import { TrialPanel } from './trial-panel';
import { useTrial } from './use-trial';

const LIST = '/settings/job-boards';

export function ActorEditor({
  setup,
  isApifySetUp,
}: {
  setup: BoardSetup;
  isApifySetUp: boolean;
}): ReactNode {
  const { board, actor: saved } = setup;
  const label = SOURCE_LABELS[board];
  const form = useForm<ActorValues>({ defaultValues: toValues(board, saved) });
  const { value: isEnabled, onChange } = useController({ control: form.control, name: 'isEnabled' }).field;
  const [save, saving] = useToolsSaveActorMutation();
  const [remove] = useToolsRemoveActorMutation();
  const [isRemoving, setIsRemoving] = useState(false);
  const trial = useTrial();
  const toasts = useToasts();
  const navigate = useNavigate();

  async function finish(message: string): Promise<void> {
    toasts.success(message);
    await navigate(LIST);
  }

  async function submit(values: ActorValues): Promise<void> {
    const { data } = await save({ board, actor: toActor(values) });
    if (data) await finish(`The actor for ${label} was saved`);
  }

  return (
    <Form noValidate form={form} onSubmit={submit}>
      <Stack spacing={2}>
        {!isApifySetUp && (
          <Alert severity="warning" role="status">
            No actor can run yet.{' '}
            <Link component={RouterLink} to="/settings" underline="always">
              Enter an Apify token
            </Link>{' '}
            first.
          </Alert>
        )}
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
            gap: 2,
          }}
        >
          <Section takesFocus title={`Actor for ${label}`}>
            <LaunchFields />
          </Section>
          <Section title="Field mapping">
            <MappingFields paths={pathsIn(trial.result?.rows ?? [])} />
          </Section>
        </Box>
        <ErrorNotice error={saving.error} />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <FormControlLabel
            label={`Answer ${label} campaigns with this actor`}
            control={<Switch checked={isEnabled} onChange={(_event, checked) => onChange(checked)} />}
            sx={{ mr: 'auto' }}
          />
          {saved && (
            <Button color="error" onClick={() => setIsRemoving(true)}>
              Remove
            </Button>
          )}
          <Button color="inherit" component={RouterLink} to={LIST}>
            Cancel
          </Button>
          <BusyButton type="submit" variant="contained" isBusy={saving.isLoading}>
            Save actor
          </BusyButton>
        </Box>
        <Section title="Try it">
          <TrialPanel trial={trial} />
        </Section>
      </Stack>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove the actor for ${label}?`}
          confirmLabel="Remove"
          onConfirm={() =>
            remove(board)
              .unwrap()
              .then(() => finish('The actor was removed'))
          }
          onClose={() => setIsRemoving(false)}
        >
          Its template and mapping are forgotten. Campaigns that have started go on.
        </ConfirmDialog>
      )}
    </Form>
  );
}
