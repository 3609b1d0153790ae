import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { fireEvent, screen } from '@testing-library/react';
import { describeChange, percentOf } from './dashboard/figures';
import LogReportPage from './log-report-page';

// The charts need a layout, so Cypress draws them.
jest.mock('./dashboard/stacked-bars', () => () => null);

const NONE = {
  campaigns: 0,
  peopleAdded: 0,
  contactsFound: 0,
  emailsVerified: 0,
  mailsSent: 0,
  repliesReceived: 0,
  invitationsSent: 0,
  invitationsAccepted: 0,
};
const DASHBOARD = {
  totals: { ...NONE, peopleAdded: 1500 },
  previous: { ...NONE, peopleAdded: 1000 },
  step: 'day',
  timeline: [{ ...NONE, peopleAdded: 1500, from: '2026-03-07', to: '2026-03-07' }],
  lookups: [{ label: 'Apollo', answered: 8, found: 2, failed: 1, reused: 3 }],
  ...{ campaigns: [], peopleSources: [], verifications: [], usage: [], team: [] },
};

function open({ reportEmbedUrl = '', dashboard = DASHBOARD, ...options } = {}) {
  const server = fakeServer({
    'GET /api/settings/general': { reportEmbedUrl },
    'GET /api/reports/dashboard': dashboard,
  });
  renderPage(<LogReportPage />, options);
  return server;
}

it("asks for the address's days in the viewer's zone, and gives each chart as text", async () => {
  const server = open({ at: '/?from=2026-03-07&to=2026-03-07&user=9' });
  await screen.findByText('Up 50%');
  expect(server.calls.at(-1).query).toEqual({
    from: '2026-03-07',
    to: '2026-03-07',
    timeZone: 'America/Chicago',
  });
  expect(screen.queryByLabelText('Recruiter')).toBeNull();
  expect(screen.getByText('Apollo').closest('tr')).toHaveTextContent('25%');
  fireEvent.click(screen.getByText('Show table'));
  expect(screen.getByText('Mar 7').closest('tr')).toHaveTextContent('1,500');

  fireEvent.change(screen.getByLabelText('From'), { target: { value: '2026-03-09' } });
  await screen.findByText('The start date is after the end date.');
  expect(location.search).toContain('from=2026-03-09');
});

it('names a failure', async () => {
  open({ dashboard: failWith(500, { message: 'The database is down.' }) });
  expect(await screen.findByText('The database is down.')).toBeVisible();
});

it.each([
  ['https://reports.example/team', true],
  [`${location.origin}/report`, false],
])('shows %s in a sandbox, with a spinner until it has loaded', async (reportEmbedUrl, keepsOrigin) => {
  const server = open({ reportEmbedUrl });
  const frame = await screen.findByTitle('Analytics report');
  expect(frame.getAttribute('sandbox').includes('allow-same-origin')).toBe(keepsOrigin);
  expect(screen.getByText('Loading...')).toBeVisible();
  fireEvent.load(frame);
  expect(screen.queryByText('Loading...')).toBeNull();
  expect(server.callsTo('GET /api/reports/dashboard')).toEqual([]);
});

it('says that no report is set up on a server without them', () => {
  const server = open({ features: [] });
  expect(screen.getByText('No report is set up.')).toBeVisible();
  expect(server.calls).toEqual([]);
});

it('never rounds to none or all', () => {
  expect([percentOf(1, 999), percentOf(998, 999), percentOf(0, 0), describeChange(3, 0)]).toEqual([
    '<1%',
    '>99%',
    '-',
    'Up from 0',
  ]);
});
