import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen } from '@testing-library/react';
import BatchPage from './batch-page';

it('leads back to the list from a batch that is gone', async () => {
  fakeServer({ 'GET /api/bulk-leads/7/people': failWith(404) });
  renderPage(<BatchPage />, { at: '/7', route: '/:id' });
  await expectMissing('batch', '/bulk-leads');
});

it('shows everyone when the link names an unknown outcome', async () => {
  const { calls } = fakeServer({ 'GET /api/bulk-leads/7/people': { people: [], total: 0 } });
  renderPage(<BatchPage />, { at: '/7?outcome=lost', route: '/:id' });
  await screen.findByText('Nobody to show');
  expect(screen.getByText('Everyone')).toBeVisible();
  expect(calls[0].query).toEqual({ page: '1', limit: '25' });
});
