import { placeholderRoute, type RemoteDescriptor } from '@sourcedesk/contracts';

export const remote: RemoteDescriptor = {
  name: 'outreach',
  contract: 1,
  routes: [
    placeholderRoute('/campaigns', 'Campaigns'),
    placeholderRoute('/campaigns/:id/leads', 'Campaign Leads'),
    placeholderRoute('/linkedin', 'LinkedIn Campaigns'),
    placeholderRoute('/linkedin/create', 'Create LinkedIn Campaign'),
    placeholderRoute('/send-connection-request', 'Send Connection Requests'),
    placeholderRoute('/job-applicants', 'Job Applicants'),
  ],
  menu: [
    { group: 'bar', label: 'Campaigns', to: '/linkedin', order: 10 },
    {
      group: 'linkedin',
      label: 'Connection Requests',
      to: '/send-connection-request',
      order: 10,
      showWhen: 'is_active',
    },
    {
      group: 'linkedin',
      label: 'Job Applicants',
      to: '/job-applicants',
      order: 20,
      showWhen: 'is_active',
      enableWhen: 'has_recruiter',
    },
    { group: 'search', label: 'LinkedIn', to: '/linkedin', order: 10 },
    { group: 'tools', label: 'Video Campaign', order: 90 },
  ],
};
