import { Box, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import type { GeneralSettings } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, Loading, Section, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useToolsGetGeneralSettingsQuery, useToolsSaveGeneralSettingsMutation } from './settings-api';
import { SettingsFrame } from './settings-frame';

export default function GeneralSettingsPage(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsGetGeneralSettingsQuery();
  return (
    <SettingsFrame path="/settings/general" description="These apply to everyone in the company.">
      <ErrorNotice error={error} onRetry={refetch} />
      {isLoading && <Loading />}
      {data && <GeneralSettingsForm settings={data} />}
    </SettingsFrame>
  );
}

function GeneralSettingsForm({ settings }: { settings: GeneralSettings }): ReactNode {
  const values = { ...settings, batchResultDays: String(settings.batchResultDays) };
  const form = useForm({ values, resetOptions: { keepDirtyValues: true } });
  const { field: paints } = useController({ control: form.control, name: 'paintsByDefault' });
  const [save, { isLoading, error }] = useToolsSaveGeneralSettingsMutation();
  const toasts = useToasts();

  async function submit(typed: typeof values): Promise<void> {
    const { data } = await save({
      ...typed,
      reportEmbedUrl: typed.reportEmbedUrl.trim(),
      batchResultDays: Number(typed.batchResultDays),
    });
    if (data) toasts.success('Settings saved');
  }

  return (
    <Form noValidate form={form} onSubmit={submit}>
      <Stack spacing={2} sx={{ maxWidth: 720 }}>
        <Section title="Bulk batches">
          <FormText
            name="batchResultDays"
            type="number"
            label="Days to keep results"
            helperText="A result echoes the uploaded columns, so it is deleted after this time. Found contacts stay in the talent pool."
          />
        </Section>
        <Section title="Profile scraper">
          <Typography variant="body2" sx={{ color: 'text.secondary', mb: 2 }}>
            Shown, and marked as a default, where neither a profile nor the search names a place.
          </Typography>
          <Box sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(3, 1fr)' }, gap: 2 }}>
            <FormText name="scraperCity" label="City" />
            <FormText name="scraperState" label="State" />
            <FormText name="scraperCountry" label="Country" />
          </Box>
        </Section>
        <Section title="Posters">
          <FormControlLabel
            label="Use the image model unless a recruiter turns it off"
            control={<Switch checked={paints.value} onChange={(_event, isOn) => paints.onChange(isOn)} />}
          />
          <Typography variant="body2" sx={{ color: 'text.secondary' }}>
            Each painted background costs one image. The designed templates are free.
          </Typography>
        </Section>
        <Section title="Log Report">
          <FormText
            name="reportEmbedUrl"
            type="url"
            label="Embed URL"
            helperText="A dashboard of your own, shown in place of the built-in one. Leave it empty for the built-in one."
          />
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
