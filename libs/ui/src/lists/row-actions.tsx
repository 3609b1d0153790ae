import { Box, Button, IconButton, Menu, MenuItem } from '@mui/material';
import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function RowActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'flex-end', gap: { md: 0.5 } }}>
      {children}
    </Box>
  );
}

interface RowActionProps {
  label: string;
  icon: LucideIcon;
  to?: string;
  /** A file to download. */
  href?: string;
  onClick?: () => void;
}

/** On a narrow screen only its icon shows. */
export function RowAction({ label, icon: Icon, to, href, onClick }: RowActionProps): ReactNode {
  return (
    <Button
      size="small"
      aria-label={label}
      onClick={onClick}
      {...(to && { component: Link, to })}
      {...(href && { href, download: true })}
      sx={{ minWidth: 32, minHeight: 30, gap: 0.75, px: { md: 1 } }}
    >
      <Icon />
      <Box component="span" sx={{ display: { xs: 'none', md: 'inline' } }}>
        {label}
      </Box>
    </Button>
  );
}

export interface RowMenuItem {
  label: string;
  icon: LucideIcon;
  isDestructive?: boolean;
  onClick: () => void;
}

export function RowMenu({ label, items }: { label: string; items: RowMenuItem[] }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        size="small"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <EllipsisVertical />
      </IconButton>
      <Menu
        anchorEl={anchor}
        open={Boolean(anchor)}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        {items.map(({ label, icon: Icon, isDestructive, onClick }) => (
          <MenuItem
            key={label}
            sx={{ color: isDestructive ? 'error.main' : undefined }}
            onClick={() => {
              setAnchor(null);
              onClick();
            }}
          >
            <Icon /> {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
