import { Box, Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { COLOURS, percentOf } from './figures';

interface FigureTableProps {
  label: string;
  header: string[];
  /** The first cell names the row. */
  rows: ReactNode[][];
  maxHeight?: number;
}

const CELLS = {
  '& th, & td': { px: 0.75, fontVariantNumeric: 'tabular-nums' },
  '& td': { whiteSpace: 'nowrap' },
  '& tbody tr:last-of-type > *': { border: 0 },
};

export function FigureTable({ label, header, rows, maxHeight }: FigureTableProps): ReactNode {
  return (
    // It can scroll, so the keyboard must be able to reach it.
    <TableContainer tabIndex={0} role="group" aria-label={label} sx={{ maxHeight }}>
      <Table size="small" aria-label={label} sx={CELLS}>
        <TableHead>
          <TableRow>
            {header.map((name, at) => (
              <TableCell key={name} align={at > 0 ? 'right' : 'left'}>
                {name}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(([name, ...figures], row) => (
            <TableRow key={row}>
              <TableCell component="th" scope="row">
                {name}
              </TableCell>
              {figures.map((figure, at) => (
                <TableCell key={at} align="right">
                  {typeof figure === 'number' ? figure.toLocaleString() : figure}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

/** A percentage, with a bar beside it. */
export function Share({
  part,
  whole,
  colour = COLOURS.main,
}: {
  part: number;
  whole: number;
  colour?: string;
}): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'flex-end', gap: 0.5 }}>
      <Box
        sx={{
          width: { xs: 44, sm: 110 },
          height: 8,
          borderRadius: 1,
          bgcolor: 'action.selected',
          overflow: 'hidden',
        }}
      >
        <Box
          sx={{ height: '100%' }}
          style={{ width: `${whole ? (part / whole) * 100 : 0}%`, background: colour }}
        />
      </Box>
      <Box sx={{ width: 40, fontWeight: 600 }}>{percentOf(part, whole)}</Box>
    </Box>
  );
}
