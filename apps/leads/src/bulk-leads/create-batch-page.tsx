import { Box, Button, Checkbox, FormControlLabel, FormGroup, Paper, Stack, Typography } from '@mui/material';
import { errorText, useFeatures } from '@sourcedesk/api-client';
import { BATCH_MESSAGES, LeadFileError, LIMITS } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, Page, useIsMounted, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { useLeadsCreateBatchMutation, useLeadsLogBatchUploadMutation, type NewBatch } from './bulk-leads-api';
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
  const [logUpload] = useLeadsLogBatchUploadMutation();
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
      void logUpload({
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
      <Paper variant="outlined" sx={{ p: { xs: 2, sm: 3 } }}>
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
              <FormControlLabel
                label="From database only (Do not use Platform APIs)"
                control={<Checkbox {...form.register('cacheOnly')} />}
              />
              <FormControlLabel
                label="Verify Email (run email verification on all found emails)"
                control={<Checkbox {...form.register('verifyEmail')} />}
              />
            </FormGroup>
            {hasPrices && (
              <SpendEstimate profiles={profiles} cacheOnly={cacheOnly} verifyEmail={verifyEmail} />
            )}
            <ErrorNotice error={error} />
            <Box sx={{ display: 'flex', gap: 1 }}>
              <BusyButton type="submit" variant="contained" isBusy={isSubmitting}>
                Upload
              </BusyButton>
              <Button color="inherit" component={Link} to="/bulk-leads">
                Cancel
              </Button>
            </Box>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              You may leave after submitting: the system works on the batch in the background.
            </Typography>
          </Stack>
        </Form>
      </Paper>
    </Page>
  );
}
