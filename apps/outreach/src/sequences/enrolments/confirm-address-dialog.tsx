import { useServiceUrl } from '@sourcedesk/api-client';
import { nameOf } from '@sourcedesk/contracts';
import { getPerson } from '@sourcedesk/people-ui';
import { ErrorNotice, ExternalLink, FormDialog, FormText, Hint, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useOutreachEditPersonMutation } from '../sequences-api';

interface ConfirmAddressDialogProps {
  person: { personId: number; name: string };
  onClose: () => void;
}

/** Saves an address that only OCR read, or its correction, as entered by hand, which lifts the hold. */
export default function ConfirmAddressDialog({ person, onClose }: ConfirmAddressDialogProps): ReactNode {
  const { data, error, refetch } = getPerson.useQuery(person.personId);
  const read = data?.emails.find(({ isByOcr }) => isByOcr)?.address ?? '';
  const form = useForm({ values: { email: read } });
  const [editPerson, request] = useOutreachEditPersonMutation();
  const apiUrl = useServiceUrl();
  const toasts = useToasts();

  async function save({ email }: { email: string }): Promise<void> {
    const removeEmails = read && read !== email.trim().toLowerCase() ? [read] : [];
    const saved = await editPerson({
      id: person.personId,
      edit: { addEmails: [email.trim()], removeEmails },
    });
    if (saved.error) return;
    toasts.success('Address confirmed');
    onClose();
  }

  return (
    <FormDialog
      small
      noValidate
      title={`Confirm the address of ${nameOf(person)}`}
      submitLabel="Confirm"
      canSubmit={data !== undefined}
      form={form}
      request={request}
      onSubmit={save}
      onClose={onClose}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      <Hint>Compare it with the scan, letter by letter, and correct it if need be.</Hint>
      {data?.resumes.map(
        ({ fileId, name, path, isByOcr }) =>
          isByOcr &&
          path && (
            <Hint key={fileId}>
              <ExternalLink href={apiUrl(path)}>Open {name}</ExternalLink>
            </Hint>
          ),
      )}
      <FormText
        autoFocus
        name="email"
        label="Email address"
        rules={{ validate: (typed: string) => Boolean(typed.trim()) || 'Enter their email address.' }}
      />
    </FormDialog>
  );
}
