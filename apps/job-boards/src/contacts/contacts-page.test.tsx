import { CONTACT_LABELS } from '@sourcedesk/contracts';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, within } from '@testing-library/react';
import ContactsPage from './contacts-page';

const pageOf = (lead) => ({
  leads: [{ id: 1, name: 'Ana Lim', ...lead }],
  search: { name: 'Java in Dallas' },
  total: 1,
});

function open(query, answer) {
  return {
    ...fakeServer({
      'GET /api/contacts/': answer,
      'GET /api/candidates/1': { resumes: [{ fileId: 'f2', cleanedBecause: 'withheld' }] },
    }),
    ...renderPage(<ContactsPage />, { at: `/contacts?${query}` }),
  };
}

async function openDialog(lead) {
  const { user } = open('dice_id=4', pageOf(lead));
  await user.click(await screen.findByRole('button', { name: 'View Details' }));
  const dialog = within(screen.getByRole('dialog'));
  return Object.fromEntries(
    dialog.getAllByRole('term').map((term) => [term.textContent, term.nextSibling.textContent]),
  );
}

it.each([
  'dice',
  'juicebox',
  'linkedin',
  'resume_library',
  'indeed',
  'monster',
  'zip_recruiter',
  'career_builder',
])('opens by %s_id', async (source) => {
  const { calls } = open(`${source}_id=4`, pageOf({}));
  expect(await screen.findByRole('heading', { name: 'Java in Dallas' })).toBeVisible();
  expect(await screen.findByText('Leads fetched successfully!')).toBeVisible();
  expect(calls[0].query).toEqual({ page: '1', limit: '10', [`${source}_id`]: '4' });
});

it('leads back to the job that it was begun from', async () => {
  open('dice_id=4&forJob=3', pageOf({}));
  await screen.findByText('Ana Lim');
  expect(screen.getByRole('link', { name: 'Job' })).toHaveAttribute('href', '/jobs/3');
});

it.each(['', 'dice_id=1&monster_id=2', 'dice_id='])('explains the query "%s" and calls nothing', (query) => {
  const { calls } = open(query, {});
  expect(screen.getByText('This link does not name one campaign')).toBeVisible();
  expect(calls).toEqual([]);
});

it('passes on an id that is not a number', async () => {
  const { calls } = open('dice_id=65f0c2', pageOf({}));
  await screen.findByText('Ana Lim');
  expect(calls[0].query.dice_id).toBe('65f0c2');
});

it('says when the contacts cannot be fetched', async () => {
  open('dice_id=4', failWith(503, { message: 'Down' }));
  expect(await screen.findByText('Error fetching leads.')).toBeVisible();
  expect(screen.getByText('Down')).toBeVisible();
});

it('leads back to the list from a campaign that is gone', async () => {
  open('dice_id=4', failWith(404));
  await expectMissing('campaign', '/dice');
  expect(screen.getByText('Error fetching leads.')).toBeVisible();
});

it('shows a dash for a missing main detail and leaves out the others', async () => {
  expect(await openDialog({ emails: [], aiSkills: [], github: '' })).toEqual({
    Name: 'Ana Lim',
    Title: '-',
    Location: '-',
    Emails: '-',
    'Phone Numbers': '-',
  });
});

it('shows every field that has a value, and calls none of them AI', async () => {
  const lead = {
    ...CONTACT_LABELS,
    emails: ['a@example.com'],
    phoneNumbers: ['+442079460000'],
    aiSkills: ['Java'],
    resumePath: '/api/files/1',
    firstJobYear: 2014,
  };
  const details = await openDialog(lead);
  expect(Object.keys(details)).toHaveLength(24);
  expect(details).toMatchObject({ 'Matched Skills': 'Java', Resume: 'Download resume' });
  expect(screen.getByRole('dialog')).not.toHaveTextContent(/\bAI\b/);
});

it('says why a resume is a cleaned copy', async () => {
  await openDialog({ resumePath: '/api/files/f2' });
  expect(await screen.findByText(/^Cleaned copy: .* Do not contact$/)).toBeVisible();
});
