import { Button } from '@mui/material';
import { EmptyState } from '@sourcedesk/ui';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { ContactList } from './contact-list';
import { campaignNamedIn } from './named-campaign';

export default function ContactsPage(): ReactNode {
  const [params] = useSearchParams();
  const campaign = campaignNamedIn(params);
  if (campaign) return <ContactList key={`${campaign.source} ${campaign.id}`} campaign={campaign} />;
  return (
    <EmptyState
      isPageTitle
      icon={Link2Off}
      title="This link does not name one campaign"
      hint="Choose a campaign to see its contacts."
    >
      <Button variant="contained" component={Link} to="/campaigns">
        See all campaigns
      </Button>
    </EmptyState>
  );
}
