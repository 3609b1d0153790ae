import { DialogContent, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Form } from '../forms/form';
import { DialogButtons } from './dialog-buttons';
import { TitledDialog } from './titled-dialog';

interface FormDialogProps<Values extends FieldValues> {
  title: string;
  small?: boolean;
  form: UseFormReturn<Values>;
  /** As on `Form`. */
  noValidate?: boolean;
  submitLabel: string;
  canSubmit?: boolean;
  /** The state of the mutation that `onSubmit` starts. */
  request: { isLoading: boolean; error?: unknown };
  onSubmit: (values: Values) => unknown;
  onClose: () => void;
  /** The fields, one under the other. */
  children: ReactNode;
}

/** A form in a dialog. Its fields scroll; its title, its failure and its buttons stay in view. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactNode {
  const { title, small, submitLabel, canSubmit = true, request, onClose, children, ...formProps } = props;
  return (
    <TitledDialog
      title={title}
      small={small}
      hasUnsavedInput={props.form.formState.isDirty}
      onClose={onClose}
    >
      <Form {...formProps} style={{ display: 'contents' }}>
        <DialogContent sx={{ pt: 1 }}>
          <Stack spacing={2}>{children}</Stack>
        </DialogContent>
        <DialogButtons
          type="submit"
          label={submitLabel}
          disabled={!canSubmit}
          isBusy={request.isLoading}
          error={request.error}
          onCancel={onClose}
        />
      </Form>
    </TitledDialog>
  );
}
