import { IconButton, Tooltip, useColorScheme } from '@mui/material';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';

/** The mode follows the system until the user picks one, which the browser then remembers. */
export function ColourModeButton(): ReactNode {
  const { colorScheme, setMode } = useColorScheme();
  const other = colorScheme === 'dark' ? 'light' : 'dark';
  return (
    <Tooltip title={`Switch to ${other} mode`}>
      <IconButton color="inherit" onClick={() => setMode(other)}>
        {other === 'dark' ? <Moon /> : <Sun />}
      </IconButton>
    </Tooltip>
  );
}
