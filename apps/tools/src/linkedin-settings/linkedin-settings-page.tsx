import { Alert, Box, Stack } from '@mui/material';
import { invitationSettingProblem, type InvitationSettings } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, Loading, Section, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { SettingsFrame } from '../settings/settings-frame';
import {
  useToolsGetInvitationSettingsQuery,
  useToolsSaveInvitationSettingsMutation,
} from './linkedin-settings-api';
import { SearchAllowanceSection } from './search-allowance-section';

type Name = keyof InvitationSettings;
/** A field holds the stored number until something is typed into it. */
type Typed = Record<Name, number | string>;

const ADVISED_SPACING_SECONDS = 60;
const FIELD_GRID = { display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2.5, pt: 0.5 };

export default function LinkedInSettingsPage(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsGetInvitationSettingsQuery();
  return (
    <SettingsFrame path="/settings/linkedin" description="These apply to each linked LinkedIn account.">
      <ErrorNotice error={error} onRetry={refetch} />
      {isLoading && <Loading />}
      {data && <InvitationSettingsForm settings={data} />}
      <SearchAllowanceSection />
    </SettingsFrame>
  );
}

function InvitationSettingsForm({ settings }: { settings: InvitationSettings }): ReactNode {
  const form = useForm<Typed>({ values: settings, resetOptions: { keepDirtyValues: true } });
  const spacing = useWatch({ control: form.control, name: 'spacingSeconds' });
  const [save, { isLoading, error }] = useToolsSaveInvitationSettingsMutation();
  const toasts = useToasts();

  async function submit(typed: Typed): Promise<void> {
    const numbers = Object.entries(typed).map(([name, value]) => [name, toNumber(value)]);
    const { data } = await save(Object.fromEntries(numbers) as InvitationSettings);
    if (data) toasts.success('Settings saved');
  }

  return (
    <Form noValidate form={form} onSubmit={submit}>
      <Stack spacing={2} sx={{ maxWidth: 720 }}>
        <Section title="Pace of connection requests">
          <Box sx={FIELD_GRID}>
            <Setting
              name="dailyCap"
              label="Daily cap"
              help="In any 24 hours, up to 100. Start lower with new accounts."
            />
            <Setting
              name="weeklyCap"
              label="Weekly cap"
              help="In any 7 days, up to 200. Free accounts may send far fewer with a message."
            />
            <Setting
              name="spacingSeconds"
              label="Seconds between requests"
              help="Up to half as much again is added at random."
            />
          </Box>
          {toNumber(spacing) < ADVISED_SPACING_SECONDS && (
            <Alert role="status" severity="warning" sx={{ mt: 2 }}>
              Requests less than a minute apart make it more likely that LinkedIn restricts an account.
            </Alert>
          )}
        </Section>
        <Section title="Repeat requests">
          <Box sx={FIELD_GRID}>
            <Setting
              name="colleagueDays"
              label="Days before a colleague may invite"
              help="The recruiter who sent a request never sends that person another."
            />
            <Setting
              name="confirmMinutes"
              label="Minutes to confirm a request"
              help="One that got no answer counts as failed if LinkedIn does not list it by then."
            />
          </Box>
        </Section>
        <ErrorNotice error={error} />
        <div>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            Save
          </BusyButton>
        </div>
      </Stack>
    </Form>
  );
}

function Setting({ name, label, help }: { name: Name; label: string; help: string }): ReactNode {
  const validate = (typed: Typed[Name]): string | undefined =>
    invitationSettingProblem(name, toNumber(typed));
  return <FormText type="number" name={name} label={label} helperText={help} rules={{ validate }} />;
}

/** An empty field is not zero. */
function toNumber(typed: Typed[Name]): number {
  return typed === '' ? NaN : Number(typed);
}
