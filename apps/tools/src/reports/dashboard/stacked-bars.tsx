import { Box } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';

export interface BarsProps {
  title: string;
  labels: string[];
  series: { label: string; color: string; data: number[] }[];
  isHorizontal?: boolean;
  height: number;
}

const compact = new Intl.NumberFormat(undefined, { notation: 'compact' });

/** The chart takes the focus for its arrow keys, and hides the ring with an inline style. */
const FOCUS_RING = {
  '& :focus-visible': { outline: '2px solid var(--mui-palette-primary-main) !important', outlineOffset: -2 },
};

/** The only file that imports the chart library, which loads after the figures are on screen. */
export default function StackedBars({ title, labels, series, isHorizontal, height }: BarsProps): ReactNode {
  const plain = { disableLine: true, disableTicks: true };
  const names = {
    ...plain,
    scaleType: 'band',
    data: labels,
    categoryGapRatio: labels.length < 4 ? 0.65 : 0.3,
  } as const;
  const amounts = {
    ...plain,
    tickMinStep: 1,
    tickNumber: 4,
    valueFormatter: (value: number) => compact.format(value),
  };
  return (
    // The chart's own `title` lands on an element whose role forbids a name.
    <Box role="group" aria-label={title} sx={FOCUS_RING}>
      <BarChart
        height={height}
        layout={isHorizontal ? 'horizontal' : 'vertical'}
        series={series.map((each) => ({ ...each, stack: 'all' }))}
        xAxis={[isHorizontal ? amounts : { ...names, tickLabelMinGap: 16 }]}
        yAxis={[isHorizontal ? { ...names, width: 104 } : { ...amounts, width: 44 }]}
        grid={{ vertical: isHorizontal, horizontal: !isHorizontal }}
        margin={{ top: 8, right: 20, bottom: 0, left: 0 }}
        borderRadius={3}
        hideLegend={series.length === 1}
        skipAnimation
      />
    </Box>
  );
}
