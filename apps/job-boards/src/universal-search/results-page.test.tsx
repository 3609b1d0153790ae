import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import ResultsPage from './results-page';

it('leads back to the list from a search that is gone', async () => {
  fakeServer({ 'GET /api/universal-searches/7': failWith(404) });
  renderPage(<ResultsPage />, { at: '/7', route: '/:id' });
  await expectMissing('search', '/universal-search');
});
