import { Checkbox } from '@mui/material';
import type { CampaignLead } from '@sourcedesk/contracts';
import type { Column } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

export interface LeadSelection {
  selected: CampaignLead[];
  onChange: (selected: CampaignLead[]) => void;
}

export const canBeInvited = ({ profile_url, doNotContact, isSample }: CampaignLead): boolean =>
  Boolean(profile_url) && !doNotContact && !isSample;

export function selectColumn(page: CampaignLead[], selection: LeadSelection): Column<CampaignLead> {
  return {
    header: 'Select',
    tight: true,
    headerControl: <SelectLeads label="Select everyone on this page" leads={page} {...selection} />,
    cell: (lead) => <SelectLeads label={`Select ${lead.name}`} leads={[lead]} {...selection} />,
  };
}

function SelectLeads(props: LeadSelection & { label: string; leads: CampaignLead[] }): ReactNode {
  const { label, selected, onChange } = props;
  const leads = props.leads.filter(canBeInvited);
  const others = selected.filter(({ id }) => !leads.some((lead) => lead.id === id));
  const isChecked = leads.length > 0 && selected.length - others.length === leads.length;
  return (
    <Checkbox
      size="small"
      checked={isChecked}
      disabled={leads.length === 0}
      onChange={() => onChange(isChecked ? others : [...others, ...leads])}
      slotProps={{ input: { 'aria-label': label } }}
      sx={{ p: 0.5, mx: -0.5 }}
    />
  );
}
