import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { act, screen, waitFor } from '@testing-library/react';
import CreateCampaignPage from './create-campaign-page';

const JAVA = { 'Search Name': 'Java', Keywords: 'java', Location: 'Dallas, TX' };
const sent = {
  name: 'Java',
  keywords: 'java',
  location: 'Dallas, TX',
  radiusMiles: 25,
  noOfResultsRequired: 10,
};

const field = (label) => screen.getByLabelText(new RegExp(`^${label}`));

function open(board, answer = {}, at = '/form') {
  const { calls } = fakeServer({ [`POST /api/${board}`]: answer });
  const { user } = renderPage(<CreateCampaignPage board={board} />, {
    at,
    route: '/form',
    features: [],
  });
  async function submit(values) {
    for (const [label, text] of Object.entries(values))
      await user.tripleClick(field(label)).then(() => user.paste(text));
    await user.click(screen.getByRole('button', { name: 'Create Search' }));
  }
  return { calls, user, submit };
}

it.each([
  ['dice', JAVA, sent],
  ['career-builder', JAVA, sent],
  ['monster', JAVA, sent],
  ['resume-library', JAVA, { ...sent, activeWithin: 'Ever' }],
  ['zip-recruiter', JAVA, { ...sent, activeWithin: 'All time' }],
  ['indeed', JAVA, { ...sent, country: 'US', cvLastUpdated: 'all' }],
  [
    'juicebox',
    { 'Job Description': 'Java' },
    { name: '', profileDescription: '', jobDescription: 'Java', booleanSearch: '', noOfResultsRequired: 10 },
  ],
])('%s sends its own fields with their defaults, then shows its list', async (board, values, body) => {
  const { calls, submit } = open(board);
  await submit(values);
  expect(await screen.findByText('Search request submitted successfully')).toBeVisible();
  expect(calls.map((call) => [call.body, call.token])).toEqual([[body, 'Bearer test-token']]);
  expect(location.pathname).toBe(`/${board}`);
});

it.each([
  ['dice', { 'Search Name': 'Java', Keywords: 'java' }, 'Please provide keywords and location'],
  [
    'juicebox',
    { 'Boolean Search': 'java' },
    'Please provide at least profile description or job description',
  ],
  ['resume-library', {}, 'Please provide at least keywords or location'],
  ['indeed', {}, 'Please provide at least keywords or location'],
  ['monster', { 'Search Name': 'Java' }, 'Please provide at least keywords or location'],
  ['monster', { Keywords: 'java' }, 'Search Name is required'],
  ['career-builder', { ...JAVA, 'Number of Results': '41' }, 'Enter a whole number from 1 to 40'],
  ['dice', { ...JAVA, Radius: '0' }, 'Enter a whole number from 1 to 5000'],
])('%s refuses %j', async (board, values, message) => {
  const { calls, submit } = open(board);
  await submit(values);
  expect(await screen.findByText(message)).toBeVisible();
  expect(calls).toEqual([]);
});

it.each(['dice', 'monster', 'zip-recruiter'])('%s clamps a typed count to 40', async (board) => {
  await open(board).user.type(field('Number of Results'), '0');
  expect(field('Number of Results')).toHaveValue(40);
});

it.each([
  ['resume-library', 'Radius', '2 3 5 10 15 20 25 30 35 40 50 60 100 150 200 250'.split(' ')],
  ['career-builder', 'Radius', '10 15 20 25 30 50'.split(' ')],
  ['monster', 'Radius', '5 10 20 25 30 40 50 60 75 100'.split(' ')],
  ['zip-recruiter', 'Radius', '0 5 10 15 20 25 30 40 50 60 80 100'.split(' ')],
  ['indeed', 'Country', ['US', 'CA', 'MX', 'IN']],
  ['indeed', 'CV Last Updated', ['day', '3day', 'week', 'month', '3month', '6month', 'all']],
])('%s offers its own %s options', async (board, label, values) => {
  await open(board).user.click(field(label));
  expect(screen.getAllByRole('option').map(({ dataset }) => dataset.value)).toEqual(values);
});

it.each([
  ['dice', { message: 'No such place' }, 'Error: No such place'],
  ['dice', {}, 'An unexpected error occurred'],
  ['indeed', {}, 'An unexpected error occurred'],
])('%s words the failure %j and keeps the form', async (board, body, toast) => {
  await open(board, failWith(400, body)).submit(JAVA);
  expect(await screen.findByText(toast)).toBeVisible();
  expect(field('Keywords')).toHaveValue('java');
});

it('shows progress while the search is being sent', async () => {
  await open('dice', () => new Promise(() => undefined)).submit(JAVA);
  expect(await screen.findByText('Submitting search request...')).toBeVisible();
  expect(screen.getByRole('button', { name: /Create Search/ })).toHaveAttribute('aria-disabled', 'true');
});

it('sends one search for two clicks, and does not pull back a user who has left', async () => {
  let answer;
  const { calls, user, submit } = open('dice', () => new Promise((resolve) => (answer = resolve)));
  await submit(JAVA);
  await screen.findByText('Submitting search request...');
  await user.click(screen.getByRole('button', { name: 'Create Search' }));
  act(() => {
    history.pushState(null, '', '/elsewhere');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Create Search' })).toBeNull());

  answer({});
  await screen.findByText('Search request submitted successfully');
  expect([calls.length, location.pathname]).toEqual([1, '/elsewhere']);
});

it('sends the chips as corrected, but not once they belong to another description', async () => {
  const criteria = {
    titles: ['Developer'],
    must: ['Java', 'Kafka'],
    nice: [],
    minYears: null,
    location: null,
    radiusMiles: null,
    remote: false,
  };
  const { callsTo } = fakeServer({
    'POST /api/match/criteria': { criteria, notes: [] },
    'POST /api/juicebox': failWith(503, { message: 'Try later.' }),
  });
  const { user } = renderPage(<CreateCampaignPage board="juicebox" />, { features: ['matching'] });
  async function chipsSent(count) {
    await user.click(screen.getByText('Create Search'));
    await waitFor(() => expect(callsTo('POST /api/juicebox')).toHaveLength(count));
    await screen.findByText('Try later.', { selector: 'form *' });
    return callsTo('POST /api/juicebox').at(-1).body.jobCriteria;
  }

  await user.click(field('Job Description'));
  await user.paste('Developer with Java and Kafka');
  await user.click(await screen.findByLabelText('Move Kafka to Nice to have'));
  expect(screen.getByLabelText('Move Java to Nice to have')).toHaveFocus();
  await user.type(screen.getByLabelText('Must have'), 'Go{Enter}');
  expect(await chipsSent(1)).toEqual({ ...criteria, must: ['Java', 'Go'], nice: ['Kafka'] });

  await user.tripleClick(field('Job Description'));
  await user.paste('Nurse');
  expect(await chipsSent(2)).toBeUndefined();
});

it('takes the job that it was begun from to its results', async () => {
  const { submit } = open('dice', { id: 12 }, '/form?forJob=7');
  expect(screen.getByRole('link', { name: 'Cancel' })).toHaveAttribute('href', '/jobs/7');
  await submit(JAVA);
  await waitFor(() => expect(location.pathname + location.search).toBe('/contacts?dice_id=12&forJob=7'));
});
