import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, waitFor } from '@testing-library/react';
import RepliesPage from './replies-page';

const at = '2027-03-02T09:00:00.000Z';
const row = {
  id: 7,
  personId: 3,
  name: 'Mira Holt',
  subject: 'Night shifts',
  status: 'unanswered',
  isUnread: true,
};
const reply = {
  id: 12,
  direction: 'in',
  kind: 'reply',
  state: 'received',
  fromName: 'Mira',
  at,
  text: 'Which ward?',
  quote: '> Hi',
  html: '<b>Which ward?</b>',
  attachments: [],
};

it('sandboxes HTML, and keeps a failed answer and its key until it has gone', async () => {
  const outcomes = [failWith(503, { message: 'Try again.' }), () => ({ id: 13, message: 'On its way.' })];
  const { callsTo } = fakeServer({
    'GET /api/conversations': {
      conversations: [{ ...row, kind: 'reply', snippet: '', at }],
      total: 1,
      hasMailbox: true,
      mailboxProblems: [],
    },
    'GET /api/conversations/7': {
      ...row,
      messages: [reply],
      answer: { inReplyTo: 12, to: 'mira@example.org' },
    },
    'PATCH /api/conversations/7': { message: 'Saved.' },
    'POST /api/conversations/7/answers': () => outcomes.shift()(),
  });
  const { user } = renderPage(<RepliesPage />);
  await user.click(await screen.findByText('Mira Holt'));
  expect(await screen.findByText('> Hi')).not.toBeVisible();
  await user.click(screen.getByText('Show formatting'));
  expect(screen.getByTitle('Mail from Mira').getAttribute('sandbox')).not.toMatch(
    /scripts|same-origin|forms/,
  );

  await user.click(screen.getByLabelText('Your answer'));
  await user.paste('Cardiac.');
  await user.click(screen.getByText('Send'));
  expect(await screen.findByText('Try again.')).toBeVisible();
  await user.keyboard('{Escape}');
  expect(screen.getByText('Mira Holt').closest('a')).toHaveFocus();
  await user.keyboard('{Enter}');
  await user.click(await screen.findByText('Send'));

  await waitFor(() => expect(screen.getByLabelText('Your answer')).toHaveValue(''));
  const [first, second] = callsTo('POST /api/conversations/7/answers').map(({ body }) => body);
  expect([first.text, second]).toEqual(['Cardiac.', first]);
  expect(callsTo('PATCH /api/conversations/7')[0].body).toEqual({ upTo: 12, isRead: true });
});

it('leads back to the list from a conversation that is gone', async () => {
  fakeServer({
    'GET /api/conversations': { conversations: [], total: 0, hasMailbox: true, mailboxProblems: [] },
    'GET /api/conversations/7': failWith(404),
  });
  renderPage(<RepliesPage />, { at: '/replies?conversation=7' });
  await expectMissing('conversation', '/replies');
});
