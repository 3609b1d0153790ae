import { EmptyState } from '@sourcedesk/ui';
import { campaignRefIn } from '@sourcedesk/contracts';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ContactList } from './contact-list';

export default function ContactsPage(): ReactNode {
  const [params] = useSearchParams();
  const campaign = campaignRefIn(Object.fromEntries(params));
  if (campaign) return <ContactList key={`${campaign.source} ${campaign.id}`} campaign={campaign} />;
  return (
    <EmptyState
      isPageTitle
      icon={Link2Off}
      title="This link does not name one campaign"
      hint="Open a campaign list from the Search menu and choose View Details."
    />
  );
}
