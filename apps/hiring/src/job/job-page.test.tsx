import { parseBooleanQuery } from '@sourcedesk/contracts';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { RECRUITER, renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { act, screen, waitFor } from '@testing-library/react';
import { NewJobDialog } from '../jobs/new-job-dialog';
import { TermsDialog } from '../placements/terms-dialog';
import { briefOf } from './job-brief';
import JobPage from './job-page';

const JOB = {
  id: 7,
  title: 'Welder',
  client: 'Acme',
  clientId: 3,
  ownerId: 2,
  ownerName: 'Rae',
  status: 'open',
  type: null,
  location: 'Dallas, TX',
  isRemote: false,
  openings: 1,
  currency: 'USD',
  rateUnit: 'hour',
  payRate: '41.50',
  billRate: '63',
  salary: null,
  description: 'Old',
  revision: 0,
  contacts: [],
  createdAt: '2026-03-02T10:00:00Z',
};

afterEach(() => jest.useRealTimers());

async function edit(answers) {
  const server = fakeServer({
    'GET /api/job-orders/7': JOB,
    'GET /api/tasks': { tasks: [], total: 0 },
    'GET /api/clients': { clients: [], total: 0 },
    'GET /api/colleagues': { colleagues: [] },
    ...answers,
  });
  const { user } = renderPage(<JobPage />, { at: '/jobs/7?tab=tasks', route: '/jobs/:id' });
  await user.click(await screen.findByText('Edit'));
  async function fill(label, text) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  }
  return { user, fill, sent: () => server.callsTo('PATCH /api/job-orders/7').map(({ body }) => body) };
}

it('names a bad amount, keeps it, and then sends only what changed', async () => {
  const { user, fill, sent } = await edit({ 'PATCH /api/job-orders/7': JOB });
  await fill('Salary', '65,50');
  await user.click(screen.getByText('Save'));
  await screen.findByText('Salary must be an amount such as 65 or 65.50.');
  expect(screen.getByLabelText('Salary')).toHaveValue('65,50');

  await fill('Salary', '120,000');
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(sent()).toEqual([{ salary: '120000', revision: 0 }]));
});

it("shows a colleague's change to the same field before it can be replaced", async () => {
  let job = JOB;
  const { user, fill, sent } = await edit({
    'GET /api/job-orders/7': () => job,
    'PATCH /api/job-orders/7': ({ body }) => {
      job = { ...JOB, description: 'Theirs', openings: 3, revision: 1 };
      return body.revision === 1 ? job : failWith(409, { message: 'Someone else changed Description.' })();
    },
  });
  await fill('Description', 'Mine');
  await user.click(screen.getByText('Save'));
  await screen.findByText('Theirs');
  await user.click(screen.getByText('Save mine anyway'));
  await waitFor(() =>
    expect(sent()).toEqual([
      { description: 'Mine', revision: 0 },
      { description: 'Mine', revision: 1 },
    ]),
  );
});

it('follows a colleague who fills the job and closes it', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  let [filled, status] = [0, 'open'];
  fakeServer({
    'GET /api/job-orders/7': () => ({ ...JOB, status }),
    'GET /api/job-orders/7/placements': () => ({ filled }),
    'GET /api/tasks': { tasks: [], total: 0 },
  });
  renderPage(<JobPage />, { at: '/jobs/7?tab=tasks', route: '/jobs/:id' });
  await screen.findByText(/0 of 1 filled/);
  [filled, status] = [1, 'closed'];
  await act(() => jest.advanceTimersByTimeAsync(10_000));
  expect(await screen.findByText(/1 of 1 filled/)).toBeVisible();
  expect(await screen.findByText('Closed')).toBeVisible();
});

it("shows a colleague's terms of a placement, and can then save what was typed", async () => {
  const TERMS = '/api/job-orders/7/candidates/1/terms';
  let terms = null;
  const server = fakeServer({
    [`GET ${TERMS}`]: () => ({ terms }),
    [`PUT ${TERMS}`]: ({ body }) => {
      terms = { ...body, fee: '900', revision: 1 };
      return body.revision === 1 ? { terms } : failWith(409, { message: 'Someone else saved these.' })();
    },
  });
  const onClose = jest.fn();
  const { user } = renderPage(
    <TermsDialog title="Terms" submitLabel="Save" job={JOB} personId={1} onClose={onClose} />,
  );
  await user.type(await screen.findByLabelText('Fee'), '25{enter}');
  await screen.findByText(/\$900/);
  await user.click(screen.getByText('Save mine anyway'));
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(server.callsTo(`PUT ${TERMS}`)[1].body).toMatchObject({ fee: '25', revision: 1 });
});

it.each([
  ['Sr. C++ / .NET Developer (Remote) - "Urgent"', 'Sr. C++ .NET Developer Urgent'],
  ['Nurse: Days or Nights *NOT* agency (', 'Nurse Days Nights agency'],
])('tells other remotes of %s in words that a search accepts, and of no pay', (title, keywords) => {
  const brief = briefOf({ ...JOB, title });
  expect(brief.keywords).toBe(keywords);
  expect(parseBooleanQuery(brief.keywords)).not.toBeNull();
  expect(JSON.stringify(brief)).not.toMatch(/41\.5|63/);
});

it('fills in a new job from its advert, and keeps what was typed', async () => {
  const draft = { title: 'Welder', client: 'Acme', salary: '55000', currency: 'GBP' };
  const server = fakeServer({
    'POST /api/job-orders/draft': ({ body }) => (body.text ? draft : { currency: 'EUR' }),
    'POST /api/job-orders': { id: 7 },
    'GET /api/clients': { clients: [], total: 0 },
    'GET /api/colleagues': { colleagues: [] },
  });
  const onCreated = jest.fn();
  const { user } = renderPage(<NewJobDialog onCreated={onCreated} onClose={jest.fn()} />, {
    user: { ...RECRUITER, id: 2 },
  });
  await screen.findByDisplayValue('EUR');
  await user.click(screen.getByLabelText(/^Title/));
  await user.paste('Pipe Welder');
  await user.click(screen.getByLabelText('Description'));
  await user.paste('The advert');
  await screen.findByDisplayValue('GBP');
  await user.click(screen.getByText('Add job'));
  await waitFor(() => expect(onCreated).toHaveBeenCalled());
  expect(server.callsTo('POST /api/job-orders')[0].body).toMatchObject({
    ...draft,
    title: 'Pipe Welder',
    description: 'The advert',
  });
});

it.each([404, 400])('leads back to the list when the job is answered with %i', async (status) => {
  fakeServer({ 'GET /api/job-orders/7': failWith(status) });
  renderPage(<JobPage />, { at: '/jobs/7', route: '/jobs/:id', features: [] });
  await expectMissing('job', '/jobs');
});
