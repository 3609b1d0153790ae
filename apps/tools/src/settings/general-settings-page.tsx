import { Box, Switch } from '@mui/material';
import { PHONE_COUNTRIES, type GeneralSettings } from '@sourcedesk/contracts';
import {
  ErrorNotice,
  FormSelect,
  FormText,
  FormToggle,
  Hint,
  Loading,
  Section,
  SettingsForm,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsGetGeneralSettingsQuery, useToolsSaveGeneralSettingsMutation } from './settings-api';
import { SettingsFrame } from './settings-frame';

const englishNames = new Intl.DisplayNames('en', { type: 'region' });
const COUNTRY_OPTIONS = PHONE_COUNTRIES.map((value) => ({
  value,
  label: englishNames.of(value) ?? value,
})).sort((a, b) => a.label.localeCompare(b.label));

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
  const [save] = useToolsSaveGeneralSettingsMutation();

  const saveTyped = (typed: typeof values): Promise<unknown> =>
    save({
      ...typed,
      reportEmbedUrl: typed.reportEmbedUrl.trim(),
      batchResultDays: Number(typed.batchResultDays),
    }).unwrap();

  return (
    <SettingsForm form={form} onSave={saveTyped}>
      <Section title="Phone numbers">
        <FormSelect
          name="defaultCountry"
          label="Default country"
          options={COUNTRY_OPTIONS}
          helperText="For a number with no country code, when neither the person’s location nor the rest of the file tells. Numbers already saved do not change."
        />
      </Section>
      <Section title="Bulk batches">
        <FormText
          name="batchResultDays"
          type="number"
          label="Days to keep results"
          helperText="A result echoes the uploaded columns, so it is deleted after this time. Found contacts stay in the talent pool."
        />
      </Section>
      <Section title="Profile scraper">
        <Hint sx={{ mb: 2 }}>Shown, and marked as a default, where the search names no location.</Hint>
        <Box sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(3, 1fr)' }, gap: 2 }}>
          <FormText name="scraperCity" label="City" />
          <FormText name="scraperState" label="State" />
          <FormText name="scraperCountry" label="Country" />
        </Box>
      </Section>
      <Section title="Posters">
        <FormToggle
          name="paintsByDefault"
          label="Use the image model unless a recruiter turns it off"
          control={<Switch />}
        />
        <Hint>Each painted background costs one image. The designed templates are free.</Hint>
      </Section>
      <Section title="Log Report">
        <FormText
          name="reportEmbedUrl"
          type="url"
          label="Embed URL"
          helperText="A dashboard of your own, shown in place of the built-in one. Leave it empty for the built-in one."
        />
      </Section>
    </SettingsForm>
  );
}
