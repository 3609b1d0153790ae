import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { screen, within } from '@testing-library/react';
import CampaignLeadsPage from './campaign-leads-page';

const PROFILE = 'https://www.linkedin.com/in/ana-example?a=1&b=2';
const ana = { id: 1, name: 'Ana Lim', profile_url: PROFILE, badge: '2nd', emails: ['ana@example.com'] };

function open(answer, options = {}) {
  fakeServer({
    'GET /api/campaigns/7/leads': answer,
    'POST /api/candidates/gone': { gone: [] },
  });
  return renderPage(<CampaignLeadsPage />, {
    at: '/campaigns/7/leads',
    route: '/campaigns/:id/leads',
    ...options,
  });
}

it('shows a profile with its links, and says when there is none', async () => {
  const { user } = open({ leads: [ana, { id: 2, name: 'Ben Far' }], total: 2 }, { features: [] });
  const [first, second] = await screen.findAllByLabelText('View Details');
  expect(screen.queryByLabelText(/^Select/)).toBeNull();

  await user.click(first);
  const dialog = within(screen.getByRole('dialog'));
  expect(dialog.getByText('2nd')).toBeVisible();
  expect(dialog.getByText('ana@example.com')).toHaveAttribute('href', 'mailto:ana@example.com');
  expect(new URL(dialog.getByText('Fetch Contact Details').href).searchParams.get('linkedinUrl')).toBe(
    PROFILE,
  );

  await user.click(dialog.getByLabelText('Close'));
  await user.click(second);
  expect(screen.getByText('No profile URL available')).toBeVisible();
  expect(screen.queryByText('Fetch Contact Details')).toBeNull();
});

it('leads back to the job that it was begun from', async () => {
  open({ leads: [ana], total: 1 }, { at: '/campaigns/7/leads?forJob=3' });
  await screen.findByText('Ana Lim');
  expect(screen.getByRole('link', { name: 'Job' })).toHaveAttribute('href', '/jobs/3');
});

it('keeps the earlier page when the next one fails', async () => {
  const { user } = open(({ query }) => (query.page === '1' ? { leads: [ana], total: 11 } : failWith(500)()));
  await screen.findByText('Ana Lim');
  await user.click(screen.getByText('Next'));
  expect(await screen.findByText('Server returned status: 500')).toBeVisible();
  expect(screen.getByText('Ana Lim')).toBeVisible();
});

it('selects across pages', async () => {
  const pages = { 1: [ana, { id: 2, name: 'No Profile' }], 2: [{ ...ana, id: 4, name: 'Cy Next' }] };
  const { user } = open(({ query }) => ({ leads: pages[query.page], total: 11 }));
  await screen.findByText('Ana Lim');
  await user.click(screen.getByLabelText('Select everyone on this page'));
  await user.click(screen.getByText('Next'));
  await user.click(await screen.findByLabelText('Select Cy Next'));
  expect(screen.getByText('3 selected')).toBeVisible();
});

it('no longer counts a selected lead who has been erased', async () => {
  const pages = { 1: [ana, { ...ana, id: 2, name: 'Ben Far' }], 2: [{ ...ana, id: 4, name: 'Cy Next' }] };
  let gone = [];
  fakeServer({
    'GET /api/campaigns/7/leads': ({ query }) => ({ leads: pages[query.page], total: 11 }),
    'POST /api/candidates/gone': () => ({ gone }),
  });
  const { user } = renderPage(<CampaignLeadsPage />, {
    at: '/campaigns/7/leads',
    route: '/campaigns/:id/leads',
  });
  await screen.findByText('Ana Lim');
  await user.click(screen.getByLabelText('Select everyone on this page'));
  await screen.findByText('2 selected');
  gone = [{ id: 2, mergedInto: null }];
  await user.click(screen.getByText('Next'));
  expect(await screen.findByText('1 selected')).toBeVisible();
});

it('offers a new search when a campaign found nobody', async () => {
  open({ leads: [], total: 0, search: { name: 'Nobody', status: 'completed' } });
  expect(await screen.findByText('Start a new search')).toHaveAttribute('href', '/linkedin/create');
});

it('leads back to the list from a campaign that is gone', async () => {
  open(failWith(404));
  await expectMissing('campaign', '/campaigns');
});

it('keeps the leads of a campaign that goes meanwhile, and offers no Retry', async () => {
  const { user } = open(({ query }) => (query.page === '1' ? { leads: [ana], total: 11 } : failWith(404)()));
  await screen.findByText('Ana Lim');
  await user.click(screen.getByText('Next'));
  await screen.findByText('Server returned status: 404');
  expect(screen.getByText('Ana Lim')).toBeVisible();
  expect(screen.queryByText('Retry')).toBeNull();
});
