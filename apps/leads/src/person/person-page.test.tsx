import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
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
