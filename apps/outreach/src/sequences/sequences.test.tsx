import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, waitFor } from '@testing-library/react';
import UnsubscribePage from '../unsubscribe/unsubscribe-page';
import StepsTab from './editor/steps-tab';
import { EnrolmentActions } from './enrolments/enrolment-actions';
import FixHoldDialog from './enrolments/fix-hold-dialog';
import { CompanyFigures } from './figures/company-figures';
import { ReviewStep } from './sending/review-step';
import SendMailDialog from './sending/send-mail-dialog';

const STEP = { id: 11, kind: 'email', subject: 'A role', body: 'Hi ', waitDays: 0, done: 0 };
const SEQUENCE = { id: 3, name: 'Java', version: 1, canEdit: true, hasPrivacyNotice: false, steps: [STEP] };
const COMMON = {
  'GET /api/sequences/sending': { blocker: null, problem: null, pausedByRestore: 0 },
  'GET /api/job-orders': { jobOrders: [] },
  'GET /api/candidates': { candidates: [] },
  'POST /api/sequences/preview-step': { problem: null, problemField: null, text: 'Hi', missing: [] },
};

beforeEach(() => sessionStorage.clear());

it("keeps an edit across leaving the page, and replaces a colleague's version only when told to", async () => {
  const body = 'Hi {{firstName | default: "you \\"all\\""}}';
  const server = fakeServer({
    ...COMMON,
    'PUT /api/sequences/3': (call) =>
      call.body.version === 2 ? { ...SEQUENCE, version: 3, steps: [{ ...STEP, body }] } : failWith(409)(),
  });
  const first = renderPage(<StepsTab sequence={SEQUENCE} />);
  await first.user.click(screen.getByText('Insert field'));
  await first.user.click(screen.getByText('First name'));
  await first.user.clear(screen.getByLabelText('If it is unknown, write'));
  await first.user.paste('you "all"');
  await first.user.click(screen.getByText('Insert'));
  first.unmount();

  const { user } = renderPage(<StepsTab sequence={{ ...SEQUENCE, version: 2 }} />);
  await user.click(await screen.findByText('replace theirs'));
  expect(await screen.findByText('Sequence saved')).toBeVisible();
  expect(server.callsTo('PUT /api/sequences/3').map((call) => call.body)).toMatchObject([
    { version: 2, steps: [{ id: 11, body, waitDays: 0 }] },
  ]);
  expect(Object.keys(sessionStorage).filter((key) => key.startsWith('draft:'))).toEqual([]);
});

it('shows each first mail and who is held, and sends for the job to all but those left out', async () => {
  const ready = (personId, name, warnings = []) => ({
    personId,
    name,
    outcome: 'ready',
    warnings,
    mail: { subject: 'A role', text: `Hi ${name}` },
  });
  const everyone = [
    {
      personId: 1,
      name: 'J. Roe',
      outcome: 'held',
      reason: 'Missing: first name.',
      missing: ['firstName'],
      warnings: [],
    },
    ready(2, 'Ana', ['Kim wrote yesterday.']),
    ready(3, 'Ben'),
  ];
  const server = fakeServer({
    ...COMMON,
    'GET /api/job-orders/7': { id: 7, title: 'Nurse', client: 'Acme' },
    'POST /api/single-mails/preview': ({ body }) => {
      const people = everyone.filter(({ personId }) => body.personIds.includes(personId));
      const total = people.length;
      return { blocker: null, people, total, held: 1, skipped: 0, ready: total - 1, warned: total - 2 };
    },
    'POST /api/single-mails': { enrolled: 2, held: [{ personId: 1 }], skipped: [], message: 'On its way' },
  });
  const onDone = jest.fn();
  const { user } = renderPage(<SendMailDialog personIds={[1, 2, 3]} jobOrderId={7} onDone={onDone} />);
  await user.click(screen.getByLabelText('Message'));
  await user.paste('Hi {{firstName}}');
  await user.click(screen.getByText('Review'));
  expect(await screen.findByText('Write a subject.')).toBeVisible();
  await user.paste('A role');
  await user.click(screen.getByText('Review'));

  expect(await screen.findByText('Hi Ana')).toBeVisible();
  expect(screen.getByText('Missing: first name.')).toBeVisible();
  expect(screen.getByText('Kim wrote yesterday.')).toBeVisible();
  await user.click(screen.getByLabelText('Next person'));
  expect(screen.getByText('Hi Ben')).toBeVisible();
  await user.click(screen.getByLabelText('Leave out Ana'));
  await user.click(await screen.findByText('Send to 2 people'));
  await waitFor(() => expect(onDone).toHaveBeenCalled());
  expect(server.callsTo('POST /api/single-mails')).toMatchObject([
    { body: { personIds: [1, 3], jobOrderId: 7, subject: 'A role', body: 'Hi {{firstName}}' } },
  ]);
});

it('asks for an address where the lack of one holds the person', async () => {
  const server = fakeServer({ 'PATCH /api/candidates/5': {} });
  const enrolment = { personId: 5, name: 'Ana', job: null, missing: ['email'], detail: 'No email address.' };
  const { user } = renderPage(<FixHoldDialog enrolment={enrolment} onClose={jest.fn()} />);
  await user.click(screen.getByLabelText('Email address'));
  await user.paste('ana@example.com');
  await user.click(screen.getByText('Save'));
  expect(await screen.findByText('Saved to their record')).toBeVisible();
  expect(server.callsTo('PATCH /api/candidates/5')[0].body).toEqual({ addEmails: ['ana@example.com'] });
});

it('frees someone in the review once their scanned address is corrected', async () => {
  const server = fakeServer({
    ...COMMON,
    'POST /api/single-mails/preview': () => {
      const held = 1 - server.callsTo('PATCH /api/candidates/5').length;
      const person = { personId: 5, name: 'Ana', outcome: 'held', missing: ['confirmedEmail'], warnings: [] };
      return {
        blocker: null,
        people: held ? [person] : [],
        total: 1,
        held,
        skipped: 0,
        ready: 1 - held,
        warned: 0,
      };
    },
    'GET /api/candidates/5': {
      id: 5,
      name: 'Ana Lim',
      emails: [{ address: 'ama@example.com', isByOcr: true }],
      phones: [{ number: '+12145550101', kind: 'cell', isByOcr: true }],
      linkedinUrl: null,
      resumes: [{ fileId: 'a', name: 'scan.pdf', path: '/api/files/a', isByOcr: true }],
    },
    'PATCH /api/candidates/5': {},
  });
  const { user } = renderPage(<ReviewStep sending={{ personIds: [5], subject: 'A role', body: 'Hi' }} />);
  await user.click(await screen.findByLabelText('Check the scan of Ana'));
  expect(await screen.findByText('Open scan.pdf')).toBeVisible();
  await user.clear(await screen.findByDisplayValue('ama@example.com'));
  await user.paste('ana@example.com');
  await user.click(screen.getByText('Confirm'));
  expect(await screen.findByText('1 ready')).toBeVisible();
  expect(server.callsTo('PATCH /api/candidates/5')[0].body).toEqual({
    name: 'Ana Lim',
    addEmails: ['ana@example.com'],
    removeEmails: ['ama@example.com'],
    addPhones: [{ number: '+12145550101', kind: 'cell' }],
    removePhones: [],
  });
});

it('says that someone is out of the office before it sends now', async () => {
  const server = fakeServer({ 'POST /api/enrolments/4/send-now': { message: 'Due now' } });
  const enrolment = {
    id: 4,
    name: 'Ana',
    state: 'active',
    isMine: true,
    isAway: true,
    missing: [],
    next: {},
  };
  const { user } = renderPage(<EnrolmentActions enrolment={enrolment} />);
  await user.click(screen.getByLabelText('Sequence actions for Ana'));
  await user.click(screen.getByText('Send now'));
  expect(await screen.findByText(/They are out of the office/)).toBeVisible();
  expect(server.callsTo('POST /api/enrolments/4/send-now')).toEqual([]);
  await user.click(screen.getByText('Send now', { selector: 'button' }));
  expect(await screen.findByText('Due now')).toBeVisible();
});

it("asks for the recruiters' figures by the viewer's own days", async () => {
  const server = fakeServer({ 'GET /api/sequences/figures': { recruiters: [] } });
  renderPage(<CompanyFigures />);
  await screen.findByText('No mail was sent');
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  expect(server.callsTo('GET /api/sequences/figures')).toMatchObject([{ query: { timeZone } }]);
});

it('unsubscribes a visitor on the press of the button, and not before', async () => {
  const server = fakeServer({
    'POST /api/open/subscription': { isUnsubscribed: false, postalAddress: 'Acme Staffing' },
    'POST /api/open/unsubscribe': { isUnsubscribed: true, postalAddress: 'Acme Staffing' },
  });
  const { user } = renderPage(<UnsubscribePage />, { at: '/unsubscribe#abc', user: null });
  const button = await screen.findByText('Unsubscribe');
  expect(server.callsTo('POST /api/open/unsubscribe')).toEqual([]);
  await user.click(button);
  expect(await screen.findByText('You are unsubscribed')).toBeVisible();
  expect(server.callsTo('POST /api/open/unsubscribe')).toMatchObject([{ body: { token: 'abc' } }]);
});
