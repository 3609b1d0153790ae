import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import SequencePage from './sequence-page';

it('leads back to the list from a sequence that is gone', async () => {
  fakeServer({ 'GET /api/sequences/7': failWith(404) });
  renderPage(<SequencePage />, { at: '/7', route: '/:id' });
  await expectMissing('sequence', '/sequences');
});
