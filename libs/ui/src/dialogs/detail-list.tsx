import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';

export interface Detail {
  label: string;
  value: ReactNode;
  /** Shows a dash when there is no value. Any other empty detail is left out. */
  always?: boolean;
}

const isEmpty = (value: ReactNode): boolean =>
  Array.isArray(value) ? value.length === 0 : !value && value !== 0;

export function DetailList({ details }: { details: Detail[] }): ReactNode {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '112px 1fr', sm: '150px 1fr' },
        columnGap: 2,
        rowGap: 1,
        m: 0,
        typography: 'body2',
      }}
    >
      {details
        .filter(({ value, always }) => always || !isEmpty(value))
        .map(({ label, value }) => (
          <Fragment key={label}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0, minWidth: 0, overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
              {isEmpty(value) ? '-' : value}
            </Box>
          </Fragment>
        ))}
    </Box>
  );
}
