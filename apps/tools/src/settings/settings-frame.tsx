import { Tab, Tabs } from '@mui/material';
import { Page, useIsPhone } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const SECTIONS = {
  '/settings': 'Integrations',
  '/settings/job-boards': 'Job boards',
  '/settings/linkedin': 'LinkedIn',
  '/settings/users': 'Users',
  '/settings/general': 'General',
  '/settings/releases': 'Releases',
};

interface SettingsFrameProps {
  path: keyof typeof SECTIONS;
  description: string;
  children: ReactNode;
}

export function SettingsFrame({ path, description, children }: SettingsFrameProps): ReactNode {
  const isPhone = useIsPhone();
  return (
    <Page title="Settings" description={description}>
      <Tabs
        value={path}
        variant="scrollable"
        scrollButtons={isPhone}
        allowScrollButtonsMobile
        aria-label="Settings"
        sx={{
          borderBottom: 1,
          borderColor: 'divider',
          '& .MuiTabs-scrollButtons.Mui-disabled': { width: 0 },
        }}
      >
        {Object.entries(SECTIONS).map(([to, label]) => (
          <Tab key={to} component={Link} to={to} value={to} label={label} />
        ))}
      </Tabs>
      {children}
    </Page>
  );
}
