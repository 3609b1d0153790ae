import { useServiceUrl } from '@sourcedesk/api-client';
import type { PersonDetails } from '@sourcedesk/contracts';
import { ErrorNotice, ExternalLink, FormDialog, FormText, Hint, Loading, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { getPerson } from '../panel/panel-api';
import { toConfirmation, toScanValues, type ScanValues } from './scan-values';
import { confirmScan } from './scans-api';

interface CheckScanDialogProps {
  personId: number;
  onClose: () => void;
}

/** In the usual typeface, l and I look alike, as do rn and m: the very slips that OCR makes. */
const EXACT = { '& input': { fontFamily: 'monospace' } };

/** Saves what only OCR has read, or its correction, as entered by hand. */
export default function CheckScanDialog({ personId, onClose }: CheckScanDialogProps): ReactNode {
  const { data, isFetching, error, refetch } = getPerson.useQuery(personId);
  // The person as the form showed them, whatever is loaded while it is open.
  const [person, setPerson] = useState<PersonDetails>();
  if (data && !isFetching && !person) setPerson(data);
  const form = useForm<ScanValues>({ values: person && toScanValues(person) });
  const read = form.formState.defaultValues;
  const [confirm, request] = confirmScan.useMutation();
  const apiUrl = useServiceUrl();
  const toasts = useToasts();

  async function save(values: ScanValues): Promise<void> {
    if (!person) return;
    const edit = toConfirmation(person, values);
    if ((await confirm({ id: person.id, edit })).error) return;
    toasts.success('Details confirmed');
    onClose();
  }

  return (
    <FormDialog
      small
      noValidate
      title="Check the scan"
      submitLabel="Confirm"
      canSubmit={person !== undefined}
      form={form}
      request={request}
      onSubmit={save}
      onClose={onClose}
    >
      {!read?.emails && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />)}
      {read?.emails && (
        <>
          <Hint>Compare these with the scan, letter by letter. Correct them, and add what is missing.</Hint>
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
            name="name"
            label="Name"
            sx={EXACT}
            rules={{ validate: (typed: string) => Boolean(typed.trim()) || 'Enter a name.' }}
          />
          {read.emails.map((_, at) => (
            <FormText key={at} name={`emails.${at}`} label={numbered('Email', at)} sx={EXACT} />
          ))}
          {read.phones?.map((_, at) => (
            <FormText key={at} name={`phones.${at}`} label={numbered('Phone', at)} sx={EXACT} />
          ))}
          <FormText name="linkedinUrl" label="LinkedIn URL" sx={EXACT} />
        </>
      )}
    </FormDialog>
  );
}

const numbered = (label: string, at: number): string => (at === 0 ? label : `${label} ${at + 1}`);
