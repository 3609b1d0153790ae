import { placeholderRoute, type RemoteDescriptor } from '@sourcedesk/contracts';

export const remote: RemoteDescriptor = {
  name: 'tools',
  contract: 1,
  routes: [
    placeholderRoute('/indeed/scraper', 'Link Scraper'),
    placeholderRoute('/indeed/result', 'Scraper Result', 'public'),
    placeholderRoute('/linkedin-post', 'Job Poster Generator', 'public'),
    placeholderRoute('/fetch/candidate', 'Fetch LinkedIn Candidate'),
    placeholderRoute('/google-linkedin', 'LinkedIn Profile Scraper'),
    placeholderRoute('/reports/log-report', 'Log Report'),
    { ...placeholderRoute('/settings/*', 'Settings', 'admin'), feature: 'setup' },
  ],
  menu: [
    { group: 'linkedin', label: 'Linkedin Post', to: '/linkedin-post', order: 30, showWhen: 'is_active' },
    { group: 'linkedin', label: 'Fetch Candidate', to: '/fetch/candidate', order: 40, showWhen: 'is_active' },
    { group: 'tools', label: 'Fetch Candidate', to: '/fetch/candidate', order: 50 },
    { group: 'tools', label: 'Link Scraper', to: '/indeed/scraper', order: 60 },
    { group: 'tools', label: 'Poster Generator', to: '/linkedin-post', order: 70 },
    { group: 'reports', label: 'Log Report', to: '/reports/log-report', order: 10 },
    { group: 'bar', label: 'Google LinkedIn', to: '/google-linkedin', order: 60 },
  ],
};
