import { FormDialog, FormSelect, useToasts } from '@sourcedesk/ui';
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
  const [move, moving] = useToolsMoveReleaseMutation();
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
    <FormDialog
      small
      title={`Promote ${app} ${version}`}
      form={form}
      submitLabel="Promote"
      request={moving}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormSelect name="audience" label="Send it to" options={AUDIENCES} />
    </FormDialog>
  );
}
