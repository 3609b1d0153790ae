import { Box, Typography } from '@mui/material';
import { VENDOR_GROUPS } from '@sourcedesk/contracts';
import { ErrorNotice, Loading } from '@sourcedesk/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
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
            <CardGroup key={group} id={group} title={title}>
              {members.map((integration) => (
                <IntegrationCard key={integration.id} integration={integration} />
              ))}
            </CardGroup>
          )
        );
      })}
      {data && (
        <CardGroup id="mail" title="Outgoing mail">
          <MailCard />
        </CardGroup>
      )}
    </SettingsFrame>
  );
}

/** Other screens link to one group, as `/settings#images`. */
function CardGroup({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactNode {
  const section = useRef<HTMLElement>(null);
  const isWanted = useLocation().hash === `#${id}`;
  useEffect(() => {
    // A frame later, since the shell scrolls each new page to its top.
    if (isWanted) requestAnimationFrame(() => section.current?.scrollIntoView());
  }, [isWanted]);

  return (
    <Box
      ref={section}
      id={id}
      component="section"
      sx={{ display: 'grid', gridTemplateColumns: { md: '180px 1fr' }, gap: 1.5, pt: 1, scrollMarginTop: 64 }}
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
