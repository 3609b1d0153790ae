import { Box, Typography } from '@mui/material';
import { VENDOR_GROUPS } from '@sourcedesk/contracts';
import { ErrorNotice, Loading } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { SettingsFrame } from '../settings/settings-frame';
import { IntegrationCard } from './integration-card';
import { useToolsListIntegrationsQuery } from './integrations-api';
import { MailCard } from './mail-card';

export default function IntegrationsPage(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsListIntegrationsQuery();
  return (
    <SettingsFrame
      path="/settings"
      description="Outside services add reach to your talent pool. Keys are stored encrypted and are never shown again."
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {isLoading && <Loading />}
      {Object.entries(VENDOR_GROUPS).map(([group, title]) => {
        const members = data?.integrations.filter((integration) => integration.group === group) ?? [];
        return (
          members.length > 0 && (
            <CardGroup key={group} title={title}>
              {members.map((integration) => (
                <IntegrationCard key={integration.id} integration={integration} />
              ))}
            </CardGroup>
          )
        );
      })}
      {data && (
        <CardGroup title="Outgoing mail">
          <MailCard />
        </CardGroup>
      )}
    </SettingsFrame>
  );
}

function CardGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box
      component="section"
      sx={{ display: 'grid', gridTemplateColumns: { md: '180px 1fr' }, gap: 1.5, pt: 1 }}
    >
      <Typography variant="h2" sx={{ pt: { md: 2 } }}>
        {title}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
          gap: 1.5,
        }}
      >
        {children}
      </Box>
    </Box>
  );
}
