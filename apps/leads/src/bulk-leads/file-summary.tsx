import { Alert, AlertTitle } from '@mui/material';
import { countOf, type LeadTally } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import type { CheckedFile } from './check-lead-file';

export function FileSummary({ tally, linkHeader }: CheckedFile): ReactNode {
  const { records, usable, profiles } = tally;
  const column = linkHeader ? `the “${linkHeader}” column` : 'the file';
  return (
    <Alert role="status" severity={usable < records ? 'warning' : 'success'}>
      <AlertTitle>
        {countOf(records, 'record')}, {usable.toLocaleString('en-US')} usable
      </AlertTitle>
      {profiles > 0
        ? `${countOf(profiles, 'profile')} to look up, from ${column}.`
        : `No profile links in ${column}.`}
      {usable > profiles &&
        ` ${countOf(usable - profiles, 'row repeats', 'rows repeat')} a link, at no extra cost.`}
      {usable < records && ` ${describeUnusable(tally)}`}
    </Alert>
  );
}

function describeUnusable({ records, usable, firstUnusable }: LeadTally): string {
  const more = records - usable - firstUnusable.length;
  const numbers = [
    ...firstUnusable.map(String),
    ...(more > 0 ? [`${more.toLocaleString('en-US')} more`] : []),
  ];
  const rows = new Intl.ListFormat('en-GB').format(numbers);
  return numbers.length === 1 ? `Row ${rows} has no profile link.` : `Rows ${rows} have no profile link.`;
}
