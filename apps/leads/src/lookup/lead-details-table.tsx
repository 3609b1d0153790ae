import { useFeatures } from '@sourcedesk/api-client';
import { PHONE_SLOTS, type PhoneMark, type PhoneMarkChange } from '@sourcedesk/contracts';
import { BusyButton, CopyLink, EmailLink, FieldTable, type FieldRow } from '@sourcedesk/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { LeadName, LeadSource, VerifyInNewTab } from './lead-parts';
import type { Lead } from './lookup-api';
import { PhoneMarkSelect } from './phone-mark-select';

interface LeadDetailsTableProps {
  lead: Lead;
  isBusy: boolean;
  onRetry: () => void;
}

export function LeadDetailsTable({ lead, isBusy, onRetry }: LeadDetailsTableProps): ReactNode {
  const marksByNumber = useFeatures().includes('lookup-report');

  function phoneRow(
    label: string,
    field: PhoneMarkChange['field'],
    number?: string,
    mark?: PhoneMark,
  ): FieldRow {
    if (!number) return { id: label, label };
    const target = { linkedInUrl: lead.linkedInUrl, field, ...(marksByNumber && { phone: number }) };
    const action = <PhoneMarkSelect label={label} mark={mark} target={target} />;
    return { id: `${label} ${number}`, label, value: <CopyLink value={number} />, action };
  }

  const retry = (
    <BusyButton
      size="small"
      isBusy={isBusy}
      startIcon={<RotateCw />}
      title="Ask the next source. It may use credits."
      onClick={onRetry}
    >
      Retry
    </BusyButton>
  );
  const rows: FieldRow[] = [
    { id: 'source', label: 'Source', value: <LeadSource lead={lead} />, action: retry },
    { id: 'name', label: 'Name', value: <LeadName lead={lead} /> },
    ...PHONE_SLOTS.map(({ label, field, markField }) =>
      phoneRow(label, markField, lead[field], lead[markField]),
    ),
    // The server goes by the number, so any of the three fields will do.
    ...(lead.morePhones ?? []).map(({ number, mark }) =>
      phoneRow('Other Phone', 'phone1_verified', number, mark),
    ),
    ...[lead.Email1, lead.Email2, ...(lead.moreEmails ?? [])].map(emailRow),
  ];
  return <FieldTable label="Contact details" rows={rows} />;
}

function emailRow(address: string | undefined, index: number): FieldRow {
  const label = `Email${index + 1}`;
  if (!address) return { id: label, label };
  return {
    id: label,
    label,
    value: <EmailLink address={address} />,
    action: <VerifyInNewTab address={address} />,
  };
}
