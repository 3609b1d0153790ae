import { Box, Drawer, IconButton, ListItemButton, Typography } from '@mui/material';
import { Logo } from '@sourcedesk/ui';
import { Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { currentItem, type Navigation, type NavigationLink } from './build-navigation';
import { LinkLabel } from './link-label';

/** The bar's links and menus, for a screen too narrow to show them side by side. */
export function NavigationDrawer({ bar }: Pick<Navigation, 'bar'>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const current = currentItem(
    bar.flatMap((item) => ('links' in item ? item.links : item)),
    useLocation().pathname,
  );
  const close = (): void => setIsOpen(false);

  const drawLink = (link: NavigationLink): ReactNode => (
    <ListItemButton
      key={link.label}
      disabled={!link.to}
      selected={link === current}
      aria-current={link === current}
      onClick={close}
      {...(link.to && { component: Link, to: link.to })}
      sx={{ borderRadius: 1, px: 1.5 }}
    >
      <LinkLabel link={link} />
    </ListItemButton>
  );

  return (
    <>
      <IconButton color="inherit" aria-label="Open navigation" onClick={() => setIsOpen(true)}>
        <Menu />
      </IconButton>
      <Drawer open={isOpen} onClose={close} slotProps={{ paper: { 'aria-label': 'Navigation' } }}>
        <Box component="nav" aria-label="Main" sx={{ width: 296, p: 1 }}>
          <Box sx={{ display: 'flex', justifyContent: 'space-between', pl: 1.5, pb: 1 }}>
            <Logo />
            <IconButton aria-label="Close navigation" onClick={close}>
              <X />
            </IconButton>
          </Box>
          {bar.flatMap((item) => ('links' in item ? [] : drawLink(item)))}
          {bar
            .filter((item) => 'links' in item)
            .map(({ label, links }) => (
              <Box
                key={label}
                role="group"
                aria-label={label}
                sx={{ mt: 1, pt: 1.5, borderTop: 1, borderColor: 'divider' }}
              >
                <Typography variant="h3" component="p" sx={{ color: 'text.secondary', px: 1.5, pb: 0.5 }}>
                  {label}
                </Typography>
                {links.map(drawLink)}
              </Box>
            ))}
        </Box>
      </Drawer>
    </>
  );
}
