import { Box, type BoxProps } from '@mui/material';
import type { ReactNode } from 'react';

interface QuietTextProps extends Pick<BoxProps, 'id' | 'role' | 'children'> {
  /** Turns it red. */
  isProblem?: boolean;
  sx?: object;
}

/** A sentence that explains the controls or figures around it. */
export function Hint({ isProblem, sx, ...props }: QuietTextProps): ReactNode {
  const color = isProblem ? 'error.main' : 'text.secondary';
  return <Box {...props} sx={{ typography: 'body2', color, overflowWrap: 'anywhere', ...sx }} />;
}

/** A detail under the main text of a cell or an entry. */
export function SmallPrint({ isProblem, sx, ...props }: QuietTextProps): ReactNode {
  const color = isProblem ? 'error.main' : 'text.secondary';
  return <Box {...props} sx={{ fontSize: '0.8125rem', color, ...sx }} />;
}
