import { placeholderRoute, type RemoteDescriptor } from '@sourcedesk/contracts';

const pool = { access: 'signed-in', feature: 'talent-pool' } as const;

export const remote: RemoteDescriptor = {
  name: 'leads',
  contract: 1,
  routes: [
    { ...pool, path: '/talent-pool', title: 'Talent Pool', expose: './pool-search/pool-search-page' },
    { ...pool, path: '/talent-pool/import', title: 'Import Candidates', expose: './pool-import/import-page' },
    {
      ...pool,
      path: '/talent-pool/duplicates',
      title: 'Possible Duplicates',
      expose: './duplicates/duplicates-page',
    },
    { ...pool, path: '/talent-pool/:id', title: 'Candidate', expose: './person/person-page' },
    placeholderRoute('/lead-details', 'Lead Details'),
    placeholderRoute('/lead-search', 'Lead Search'),
    placeholderRoute('/verify-email', 'Email Verification'),
    placeholderRoute('/bulk-leads', 'Bulk Lead Batches'),
    placeholderRoute('/bulk-leads/add', 'Create Bulk Lead Batch'),
  ],
  menu: [
    { group: 'bar', label: 'Talent Pool', to: '/talent-pool', order: 15, feature: 'talent-pool' },
    { group: 'tools', label: 'Lead Details', to: '/lead-details', order: 20 },
    { group: 'tools', label: 'Bulk Leads', to: '/bulk-leads', order: 30 },
    { group: 'tools', label: 'Email Verification', to: '/verify-email', order: 40 },
    { group: 'tools', label: 'Universal Search', order: 80 },
    { group: 'lookup', label: 'Look up a lead', to: '/lead-details', order: 10 },
  ],
};
