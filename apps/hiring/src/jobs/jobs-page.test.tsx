import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen } from '@testing-library/react';
import JobsPage from './jobs-page';

it('says that a linked client is gone, and still leads to all jobs', async () => {
  fakeServer({ 'GET /api/job-overview': { jobOrders: [], total: 0 }, 'GET /api/clients/7': failWith(404) });
  const { user } = renderPage(<JobsPage />, { at: '/jobs?client=7' });
  await expectMissing('client', '/clients');
  await user.click(screen.getByText('All jobs'));
  await screen.findByText('No jobs yet');
});
