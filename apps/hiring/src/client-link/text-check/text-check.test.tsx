import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, waitFor } from '@testing-library/react';
import { SubmissionsSection } from '../submissions-section';
import WriteUpStep from '../write-up-step';

const LIST = '/api/job-orders/7/submissions';
const [ANA, BEN] = [
  { personId: 1, name: 'Ana Lim' },
  { personId: 2, name: 'Ben Osei' },
];
const TEXT = {
  isWithheld: false,
  fileId: 'cv',
  summary: [],
  resume: [
    {
      heading: { id: 'heading', text: 'Experience' },
      lines: [
        { id: 'work', text: 'Led the ledger rewrite' },
        { id: 'handle', text: 'Known as quietfox' },
      ],
    },
  ],
  struck: [],
  added: [],
};
const APPROVAL = { fileId: 'cv', seen: ['heading', 'work', 'handle'], strike: [], lift: [] };

beforeAll(() => void (Element.prototype.scrollIntoView = () => undefined));
afterAll(() => delete Element.prototype.scrollIntoView);

function serve(text, submissions = []) {
  const server = fakeServer({
    [`GET ${LIST}`]: { submissions },
    'GET /api/job-orders/7/client-feedback': { feedback: [], total: 0 },
    [`GET ${LIST}/1/text`]: text,
    [`PATCH ${LIST}/1`]: { message: 'Saved.' },
  });
  return () => server.calls.flatMap(({ body }) => body ?? []);
}

function openStep(people, text) {
  const [sent, move] = [serve(text), jest.fn(async () => undefined)];
  const { user } = renderPage(
    <WriteUpStep
      jobOrderId={7}
      people={people}
      stage={{ name: 'Submitted' }}
      move={move}
      onClose={jest.fn()}
    />,
  );
  async function submit() {
    await user.click(screen.getByRole('button', { name: 'Move to Submitted' }));
    await waitFor(() => expect(move).toHaveBeenCalled());
    return sent();
  }
  return { user, submit };
}

it('approves what the Submit step shows, without a line struck by keyboard', async () => {
  const { user, submit } = openStep([ANA], TEXT);
  await screen.findByRole('listbox');
  await user.tab();
  await user.keyboard('{End} ');
  expect(screen.getByRole('option', { selected: true })).toHaveTextContent('quietfox');
  expect(await submit()).toEqual([{ approval: { ...APPROVAL, strike: ['handle'] } }]);
});

it('approves, of several people, only the text that was opened', async () => {
  const { user, submit } = openStep([ANA, BEN], TEXT);
  await user.click(await screen.findByLabelText('Check resume text: Ana Lim'));
  expect(await screen.findByRole('listbox')).toHaveFocus();
  expect(await submit()).toEqual([{ approval: APPROVAL }]);
});

it('submits without approving when the text does not load', async () => {
  const { submit } = openStep([ANA], failWith(500));
  expect(await screen.findByText(/did not load/)).toBeVisible();
  expect(await submit()).toEqual([]);
});

it('counts the text that waits on the Client tab, and lifts a strike there', async () => {
  const sent = serve({ ...TEXT, struck: ['handle'], added: ['work'] }, [
    { ...ANA, hiddenBecause: null, textState: 'changed' },
    { ...BEN, hiddenBecause: 'Withdrew', textState: 'unchecked' },
  ]);
  const { user } = renderPage(<SubmissionsSection jobOrderId={7} />);
  expect(await screen.findByRole('alert')).toHaveTextContent('1 person');
  await user.click(screen.getByRole('button', { name: 'Check next' }));
  expect(await screen.findByRole('option', { name: /ledger.*New/ })).toBeVisible();
  await user.click(screen.getByRole('option', { selected: true }));
  await user.click(screen.getByRole('button', { name: 'Approve' }));
  await waitFor(() => expect(sent()).toEqual([{ approval: { ...APPROVAL, lift: ['handle'] } }]));
});
