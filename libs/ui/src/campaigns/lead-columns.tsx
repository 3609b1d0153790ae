import type { Contact } from '@sourcedesk/contracts';
import { IdCard } from 'lucide-react';
import type { Column } from '../lists/list-table';
import { RowAction, RowActions } from '../lists/row-actions';
import { TwoLines } from '../lists/two-lines';
import { PersonTags } from '../pool/person-tags';

type LeadRow = Pick<Contact, 'name' | 'title' | 'location' | 'isSample' | 'doNotContact'>;

export function leadColumns<Lead extends LeadRow>(onOpen: (lead: Lead) => void): Column<Lead>[] {
  return [
    {
      header: 'Name',
      width: '28%',
      cell: (lead) => (
        <TwoLines>
          {lead.name || '-'}
          <PersonTags {...lead} />
        </TwoLines>
      ),
    },
    { header: 'Title', cell: ({ title }) => title || '-' },
    { header: 'Location', width: '24%', showFrom: 'sm', cell: ({ location }) => location || '-' },
    {
      header: 'Actions',
      tight: true,
      align: 'right',
      cell: (lead) => (
        <RowActions>
          <RowAction label="View Details" icon={IdCard} onClick={() => onOpen(lead)} />
        </RowActions>
      ),
    },
  ];
}
