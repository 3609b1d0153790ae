import { Button, DialogActions, DialogContent, Stack } from '@mui/material';
import { BusyButton, ErrorNotice, Form, FormSelect, TitledDialog, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsMoveReleaseMutation } from './releases-api';

const AUDIENCES = [
  { value: 'all', label: 'Every browser' },
  ...['5', '10', '25', '50'].map((value) => ({ value, label: `A canary: ${value}% of browsers` })),
];

export function PromoteDialog({
  app,
  version,
  onClose,
}: {
  app: string;
  version: string;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: { audience: 'all' } });
  const [move, { isLoading, error }] = useToolsMoveReleaseMutation();
  const toasts = useToasts();

  async function submit({ audience }: { audience: string }): Promise<void> {
    const { data } = await move({
      app,
      version,
      move: 'promote',
      canaryPercent: Number(audience) || undefined,
    });
    if (!data) return;
    toasts.success(data.message);
    onClose();
  }

  return (
    <TitledDialog small title={`Promote ${app} ${version}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <DialogContent sx={{ pt: 1 }}>
          <Stack spacing={2}>
            <FormSelect name="audience" label="Send it to" options={AUDIENCES} />
            <ErrorNotice error={error} />
          </Stack>
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            Promote
          </BusyButton>
        </DialogActions>
      </Form>
    </TitledDialog>
  );
}
