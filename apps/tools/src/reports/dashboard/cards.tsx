import { Box, Button, Skeleton } from '@mui/material';
import { Hint, Section } from '@sourcedesk/ui';
import { lazy, Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import { FigureTable } from './figure-table';
import type { BarsProps } from './stacked-bars';

const HEIGHT = 250;

const StackedBars = lazy(() => import('./stacked-bars'));

function Nothing(): ReactNode {
  return <Hint sx={{ py: 4, textAlign: 'center' }}>None in this period.</Hint>;
}

export function TableCard({
  note,
  ...table
}: ComponentProps<typeof FigureTable> & { note?: string }): ReactNode {
  const hasRows = table.rows.length > 0;
  return (
    <Section title={table.label}>
      {hasRows ? <FigureTable {...table} /> : <Nothing />}
      {hasRows && note && <Box sx={{ mt: 1, typography: 'caption', color: 'text.secondary' }}>{note}</Box>}
    </Section>
  );
}

/** A chart that turns into a table of the same figures. `category` heads that table's first column. */
export function ChartCard({
  category,
  ...bars
}: Omit<BarsProps, 'height'> & { category: string }): ReactNode {
  const { title, labels, series } = bars;
  const [asTable, setAsTable] = useState(false);
  if (!series.some(({ data }) => data.some(Boolean)))
    return (
      <Section title={title}>
        <Nothing />
      </Section>
    );

  const action = asTable ? 'Show chart' : 'Show table';
  const toggle = (
    <Button
      size="small"
      aria-label={`${action}: ${title}`}
      onClick={() => setAsTable(!asTable)}
      sx={{ my: -0.5 }}
    >
      {action}
    </Button>
  );
  return (
    <Section title={title} action={toggle}>
      {asTable ? (
        <FigureTable
          label={title}
          header={[category, ...series.map(({ label }) => label)]}
          rows={labels.map((label, at) => [label, ...series.map(({ data }) => data[at])])}
          maxHeight={HEIGHT + 30}
        />
      ) : (
        <Suspense fallback={<Skeleton variant="rounded" height={HEIGHT} />}>
          <StackedBars {...bars} height={HEIGHT} />
        </Suspense>
      )}
    </Section>
  );
}
