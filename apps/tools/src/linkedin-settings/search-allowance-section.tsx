import { Box, Stack } from '@mui/material';
import type { SearchSettings } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, Section, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsGetSearchSettingsQuery, useToolsSaveSearchSettingsMutation } from './search-allowance-api';

type Typed = Record<keyof SearchSettings, number | string>;

export function SearchAllowanceSection(): ReactNode {
  const { data, error, refetch } = useToolsGetSearchSettingsQuery();
  return data ? <AllowanceForm settings={data} /> : <ErrorNotice error={error} onRetry={refetch} />;
}

function AllowanceForm({ settings }: { settings: SearchSettings }): ReactNode {
  const form = useForm<Typed>({ values: settings, resetOptions: { keepDirtyValues: true } });
  const [save, { isLoading, error }] = useToolsSaveSearchSettingsMutation();
  const toasts = useToasts();

  async function submit({ normalPerDay, paidPerDay }: Typed): Promise<void> {
    const { data } = await save({ normalPerDay: Number(normalPerDay), paidPerDay: Number(paidPerDay) });
    if (data) toasts.success('Allowances saved');
  }

  return (
    <Form noValidate form={form} onSubmit={submit}>
      <Stack spacing={2} sx={{ maxWidth: 720, pt: 2 }}>
        <Section title="Search results a day">
          <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2.5, pt: 0.5 }}>
            <FormText
              type="number"
              name="normalPerDay"
              label="Normal searches"
              helperText="With events and groups, up to 1,000."
            />
            <FormText
              type="number"
              name="paidPerDay"
              label="Recruiter and Sales Navigator"
              helperText="For each of the two, up to 2,500."
            />
          </Box>
        </Section>
        <ErrorNotice error={error} />
        <div>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            Save allowances
          </BusyButton>
        </div>
      </Stack>
    </Form>
  );
}
