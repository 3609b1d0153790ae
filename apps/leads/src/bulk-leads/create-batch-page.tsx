import { Checkbox, FormGroup, Stack } from '@mui/material';
import { errorText, useFeatures, useLogActivityMutation } from '@sourcedesk/api-client';
import { BATCH_MESSAGES, LeadFileError, LIMITS } from '@sourcedesk/contracts';
import {
  ErrorNotice,
  Form,
  FormButtons,
  FormCard,
  FormText,
  FormToggle,
  Hint,
  Page,
  useIsMounted,
  useToasts,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { useLeadsCreateBatchMutation, type NewBatch } from './bulk-leads-api';
import { CsvFileField } from './csv-file-field';
import { SpendEstimate } from './spend-estimate';
import { useChosenFile } from './use-chosen-file';

type Values = Omit<NewBatch, 'file'>;

export default function CreateBatchPage(): ReactNode {
  const form = useForm<Values>({ defaultValues: { name: '', cacheOnly: false, verifyEmail: false } });
  const [cacheOnly, verifyEmail] = useWatch({ control: form.control, name: ['cacheOnly', 'verifyEmail'] });
  const { isSubmitted, isSubmitting } = form.formState;
  const [chosen, choose] = useChosenFile();
  const [createBatch, { error }] = useLeadsCreateBatchMutation();
  const [logActivity] = useLogActivityMutation();
  const hasPrices = useFeatures().includes('batch-actions');
  const toasts = useToasts();
  const navigate = useNavigate();
  const isMounted = useIsMounted();

  async function submit(values: Values): Promise<void> {
    const verdict = await chosen?.checking;
    // The file field is showing why.
    if (!chosen || !verdict || verdict instanceof LeadFileError) return;
    const batch = { ...values, name: values.name.trim() };
    const totalRecords = verdict.tally.records;
    try {
      await createBatch({ ...batch, file: chosen.file }).unwrap();
      void logActivity({
        task: 'Bulk Lead Batch Upload',
        count: totalRecords,
        context: { ...batch, totalRecords, fileName: chosen.file.name },
      });
      toasts.success(BATCH_MESSAGES.submitted);
      if (isMounted()) await navigate('/bulk-leads');
    } catch (failure) {
      toasts.error(errorText(failure));
    }
  }

  const profiles = chosen?.verdict instanceof LeadFileError ? undefined : chosen?.verdict?.tally.profiles;
  return (
    <Page
      narrow
      title="Create Bulk Lead Batch"
      description="Find emails and phones for a list of LinkedIn profiles."
      back={{ to: '/bulk-leads', label: 'Bulk Lead Batches' }}
    >
      <FormCard>
        <Form noValidate form={form} onSubmit={submit}>
          <Stack spacing={2} useFlexGap>
            <FormText
              required
              name="name"
              label="Batch Name"
              rules={{ validate: (name: string) => name.trim() !== '' || BATCH_MESSAGES.noName }}
              slotProps={{ htmlInput: { maxLength: LIMITS.nameLength } }}
            />
            <CsvFileField chosen={chosen} isMissing={isSubmitted && !chosen} onChoose={choose} />
            <FormGroup sx={{ gap: { xs: 1.5, sm: 0 } }}>
              <FormToggle
                name="cacheOnly"
                label="From database only (Do not use Platform APIs)"
                control={<Checkbox />}
              />
              <FormToggle
                name="verifyEmail"
                label="Verify Email (run email verification on all found emails)"
                control={<Checkbox />}
              />
            </FormGroup>
            {hasPrices && (
              <SpendEstimate profiles={profiles} cacheOnly={cacheOnly} verifyEmail={verifyEmail} />
            )}
            <ErrorNotice error={error} />
            <FormButtons submitLabel="Upload" isBusy={isSubmitting} cancelTo="/bulk-leads" />
            <Hint>You may leave after submitting: the system works on the batch in the background.</Hint>
          </Stack>
        </Form>
      </FormCard>
    </Page>
  );
}
