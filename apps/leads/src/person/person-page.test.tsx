import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { RECRUITER, renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen } from '@testing-library/react';
import PersonPage from './person-page';

const LISTS = [
  'emails',
  'phones',
  'skills',
  'jobs',
  'education',
  'resumes',
  'notes',
  'campaigns',
  'sources',
  'merges',
  'otherValues',
  'possibleDuplicates',
];
const ana = {
  id: 1,
  name: 'Ana Lim',
  linkedinUrl: null,
  links: {},
  career: {},
  ...Object.fromEntries(LISTS.map((list) => [list, []])),
};

async function editAndSave(failure) {
  const answers = [() => ana];
  fakeServer({
    'GET /api/candidates/1': () => (answers.shift() ?? failure)(),
    'GET /api/candidates/1/timeline': { events: [], total: 0 },
    'PATCH /api/candidates/1': failure,
  });
  const { user } = renderPage(<PersonPage />, { at: '/1', route: '/:id' });
  await user.click(await screen.findByRole('button', { name: 'Edit' }));
  await user.type(screen.getByLabelText('Title'), 'Welder');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  return user;
}

it('keeps an edit when the server is down, and when the user clicks beside the dialog', async () => {
  const user = await editAndSave(failWith(503, { message: 'Down' }));
  await screen.findByText('Retry');
  await user.click(screen.getByRole('dialog').parentElement);
  expect(screen.getByLabelText('Title')).toHaveValue('Welder');
  expect(screen.getByLabelText('Employer')).toBeVisible();
});

it('stops showing a person who has been erased meanwhile', async () => {
  await editAndSave(failWith(404, { message: 'Gone' }));
  await screen.findByRole('link', { name: 'Back to Talent Pool' });
  expect(screen.queryByText('Ana Lim')).toBeNull();
});

it('lists the files that still name an erased person, and deletes or releases an original', async () => {
  const releases = [
    { state: 'has-contact', message: 'It has their phone' },
    { state: 'reading', message: '' },
  ];
  const deletions = [failWith(503, { message: 'Down' }), () => ({ message: 'Deleted' })];
  fakeServer({
    'GET /api/candidates/1': ana,
    'GET /api/candidates/1/timeline': { events: [], total: 0 },
    'DELETE /api/candidates/1': {
      keptOriginals: [
        { personId: 2, name: 'Ben Osei', fileId: 'f2', fileName: 'cv.pdf' },
        { personId: 3, name: 'Kit Vale', fileId: 'f3', fileName: 'kit.pdf' },
      ],
    },
    'DELETE /api/resumes/f2/original': () => deletions.shift()(),
    'POST /api/resumes/f3/original/release': () => releases.shift(),
    'GET /api/resumes/f3/original/release': { state: 'released', message: 'Put back' },
  });
  const { user } = renderPage(<PersonPage />, {
    at: '/1',
    route: '/:id',
    user: { ...RECRUITER, role: 'admin' },
  });
  async function choose(menu, item, button) {
    await user.click(await screen.findByLabelText(menu));
    await user.click(screen.getByText(item));
    await user.click(screen.getByText(button, { selector: 'button' }));
  }
  await choose('Privacy', 'Erase', 'Erase');
  expect(await screen.findByText('Ben Osei')).toHaveAttribute('href', '/talent-pool/2');

  await choose('Original: cv.pdf', 'Delete original', 'Delete');
  await screen.findByText('Down');
  await user.click(screen.getByText(/^(Delete|Retry)$/, { selector: 'button' }));
  await screen.findByText('Original deleted');

  await choose('Original: kit.pdf', 'Not the erased person', 'Put text back');
  await screen.findByText('It has their phone');
  await user.click(screen.getByText('Close'));
  await choose('Original: kit.pdf', 'Not the erased person', 'Put text back');
  await screen.findByText('Original released', {}, { timeout: 10_000 });

  await user.click(screen.getByText('Ben Osei'));
  expect(screen.queryByText('Original deleted')).toBeNull();
  history.back();
  await screen.findByText('Original deleted');
});
