import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import NewMatchesPage from './new-matches-page';

it('leads back to the list from a saved search that is gone', async () => {
  fakeServer({ 'GET /api/saved-searches/7': failWith(404) });
  renderPage(<NewMatchesPage />, { at: '/7', route: '/:id' });
  await expectMissing('saved search', '/saved-searches');
});
