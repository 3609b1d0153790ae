import { Alert, Box, Button, Stack, Switch } from '@mui/material';
import { pathsIn, SOURCE_LABELS, type BoardSetup } from '@sourcedesk/contracts';
import {
  ConfirmDialog,
  ErrorNotice,
  Form,
  FormButtons,
  FormToggle,
  Section,
  TextLink,
  useToasts,
} from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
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
      <Stack spacing={2} useFlexGap>
        {!isApifySetUp && (
          <Alert severity="warning" role="status">
            No actor can run yet. <TextLink to="/settings#boards">Enter an Apify token</TextLink> first.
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
        <FormToggle
          name="isEnabled"
          label={`Answer ${label} campaigns with this actor`}
          control={<Switch />}
        />
        <ErrorNotice error={saving.error} />
        <FormButtons submitLabel="Save actor" isBusy={saving.isLoading} cancelTo={LIST}>
          {saved && (
            <Button color="error" sx={{ ml: 'auto' }} onClick={() => setIsRemoving(true)}>
              Remove
            </Button>
          )}
        </FormButtons>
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
