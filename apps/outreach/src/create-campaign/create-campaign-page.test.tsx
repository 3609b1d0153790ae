import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { screen, waitFor } from '@testing-library/react';
import CreateCampaignPage from './create-campaign-page';

const UNLINKED = { is_active: false };
const RECRUITER_SEAT = { is_active: true, has_recruiter: true };

function open(account, { answers = {}, ...options } = {}) {
  const { calls, callsTo } = fakeServer({
    'GET /api/linkedin-accounts/details': account,
    'GET /api/talent-pool': { people: 12, samplePeople: 0 },
    'POST /api/linkedin/plan': {},
    'POST /api/linkedin': {},
    ...answers,
  });
  const { user } = renderPage(<CreateCampaignPage />, options);
  return {
    calls,
    user,
    sent: () => callsTo('POST /api/linkedin').map(({ body }) => body),
    submit: () => user.click(screen.getByText('Create Campaign')),
    async fill(label, text) {
      await user.tripleClick(field(label));
      await user.paste(text);
    },
    async choose(label, option) {
      await user.click(field(label));
      await user.click(screen.getByText(option, { selector: '[role=option]' }));
    },
  };
}

const field = (label) =>
  screen.getByLabelText(new RegExp(`^${label}`), { selector: 'input, [role=combobox]' });

it('names what is missing, and sends nothing', async () => {
  const { fill, submit, sent } = open(RECRUITER_SEAT);
  await fill('Number of Profiles', '0');
  await submit();
  expect(screen.getByText('Please enter a campaign name')).toBeVisible();
  expect(screen.getByText('Please enter a valid number of profiles to fetch')).toBeVisible();
  expect(screen.getByText('Please fill in at least one field.')).toBeVisible();
  expect(sent()).toEqual([]);
});

it('checks the link against the search type, and offers the type that fits', async () => {
  const { fill, submit, user, sent } = open(RECRUITER_SEAT);
  await fill('Campaign Name', 'A group');
  await user.click(field('Search by URL'));
  await submit();
  expect(screen.getByText('Please enter a search URL.')).toBeVisible();
  await fill('Search URL', 'https://www.linkedin.com/groups/12/');
  expect(await screen.findByText('Please enter valid search result URL.')).toBeVisible();
  expect(sent()).toEqual([]);

  await user.click(screen.getByText('Switch'));
  expect(field('Search Type')).toHaveTextContent('Group');
});

it('sends the fields, with a skill that was typed and never entered, and goes to the list', async () => {
  const { fill, choose, submit, user, sent } = open(RECRUITER_SEAT);
  await fill('Campaign Name', ' Data people ');
  await user.click(field('Search by URL'));
  await fill('Search URL', 'left behind');
  await choose('Search Type', 'Recruiter');
  await choose('Seniority', 'VP');
  await user.click(field('Include contact details'));
  await fill('Skills', 'SQL, Spark');
  await submit();

  expect(await screen.findByText('Campaign created successfully')).toBeVisible();
  expect(location.pathname).toBe('/campaigns');
  expect(sent()).toEqual([
    {
      name: 'Data people',
      searchType: 'recruiter',
      searchUrl: '',
      profilesToScrap: 50,
      keyword: '',
      title: '',
      location: '',
      industry: [],
      seniority: ['VP'],
      experience: '',
      skills: ['SQL', 'Spark'],
      contactDetails: true,
    },
  ]);
});

it('puts too large a number back to the limit, and says how long the search will take', async () => {
  const allowance = { perDay: 500, left: 20, renewsAt: '2026-03-02T00:00:00Z' };
  const { fill } = open(RECRUITER_SEAT, { answers: { 'POST /api/linkedin/plan': { allowance } } });
  await fill('Number of Profiles', '5000');
  expect(await screen.findByText('Maximum profiles limit for normal search is 1000')).toBeVisible();
  await waitFor(() => expect(field('Number of Profiles')).toHaveValue(1000));
  expect(await screen.findByText(/^20 of today's 500 search results left.*2 more days/)).toBeVisible();
});

it('says that the talent pool answers, and keeps the form when the server refuses', async () => {
  const answers = { 'POST /api/linkedin': failWith(400, { message: 'No such place.' }) };
  const { fill, submit } = open(UNLINKED, { answers });
  expect(await screen.findByText(/runs on your talent pool \(12 people\)/)).toBeVisible();
  expect(field('Industry')).toHaveAccessibleDescription('The talent pool cannot filter on this.');

  await fill('Campaign Name', 'Lost');
  await fill('Location', 'Xyzzy');
  await submit();
  await waitFor(() => expect(screen.getAllByText('No such place.')).toHaveLength(2));
  expect(field('Location')).toHaveValue('Xyzzy');
});

it('offers Recruiter by fields only without the seat, and makes no extra call to a plain server', async () => {
  const { choose, calls } = open({ is_active: true }, { features: [] });
  await choose('Search Type', 'Recruiter');
  expect(field('Search by URL')).toBeDisabled();
  expect(screen.getByText(/^Your LinkedIn account does not have recruiter enabled/)).toBeVisible();
  expect(screen.queryByText(/cannot filter|Get started/)).toBeNull();
  expect(calls.map(({ route }) => route)).toEqual(['GET /api/linkedin-accounts/details']);
});

it('keeps the mode of a Recruiter draft while the account loads', async () => {
  sessionStorage.setItem('draft:linkedin', JSON.stringify({ searchType: 'recruiter', mode: 'url' }));
  open(RECRUITER_SEAT);
  await screen.findByText(/^Run one campaign at a time/);
  expect(field('Search by URL')).toBeChecked();
});

it('offers the next step of the checklist, and once that is dismissed keeps the form', async () => {
  let checklist = { isDismissed: false, done: [], jobOrderId: null };
  const update = (change) => (checklist = { ...checklist, ...change });
  const answers = {
    'GET /api/checklist': () => checklist,
    'PATCH /api/checklist': ({ body }) => update(body),
    'POST /api/talent-pool/sample-data': () => {
      update({ done: ['people', 'job', 'shortlist', 'submit'], jobOrderId: 7 });
      return { people: 200, samplePeople: 200 };
    },
  };
  const { user, fill } = open(UNLINKED, { answers });
  await screen.findByText('0 of 8 done');
  await user.click(screen.getByText('Load fictional sample data'));
  const link = await screen.findByText('Open the pipeline');
  expect(link).toHaveAttribute('href', '/jobs/7?tab=pipeline');
  expect(link.closest('li')).toHaveTextContent('Get the client’s answer');

  await fill('Campaign Name', 'Kept');
  await user.click(screen.getByText('Dismiss'));
  await waitFor(() => expect(screen.queryByText('Get started')).toBeNull());
  expect(field('Campaign Name')).toHaveValue('Kept');
});

it('takes the job that it was begun from to its results', async () => {
  const { fill, submit } = open(RECRUITER_SEAT, {
    at: '/?forJob=7',
    answers: { 'POST /api/linkedin': { id: 12 } },
  });
  await fill('Campaign Name', 'Nurses');
  await fill('Keyword', 'nurse');
  await submit();
  await waitFor(() => expect(location.pathname + location.search).toBe('/campaigns/12/leads?forJob=7'));
});
