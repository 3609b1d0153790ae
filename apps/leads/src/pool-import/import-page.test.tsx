import { PREVIEW_BYTES } from '@sourcedesk/contracts';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { expectMissing } from '@sourcedesk/tools/testing/pages/expect-missing';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen } from '@testing-library/react';
import ImportPage from './import-page';

const PREVIEW = 'POST /api/candidates/import/preview';
const IMPORT = 'POST /api/candidates/import';
const table = {
  kind: 'table',
  sheet: null,
  otherSheets: [],
  columns: [{ header: 'Who', field: null, samples: ['Ana Lim'] }],
};

async function choose(file, answers = {}) {
  const server = fakeServer({ 'GET /api/imports': { imports: [], total: 0 }, [PREVIEW]: table, ...answers });
  const { user } = renderPage(<ImportPage />);
  await user.upload(screen.getByLabelText('Files to import'), file);
  return { ...server, user };
}

it('previews only the start of a large CSV, and imports all of it once a column names people', async () => {
  const file = new File(['x'.repeat(PREVIEW_BYTES * 2)], 'people.csv');
  const { user, callsTo } = await choose(file, { [IMPORT]: failWith(503, { message: 'Try later' }) });
  expect(await screen.findByRole('button', { name: 'Import' })).toBeDisabled();
  expect(callsTo(PREVIEW)[0].body.file.size).toBe(PREVIEW_BYTES);

  expect(screen.getByLabelText('Import Who as')).toHaveTextContent('Employer');
  await user.selectOptions(screen.getByLabelText('Import Who as'), 'Name');
  await user.click(screen.getByRole('button', { name: 'Import' }));
  expect(await screen.findByText('Try later')).toBeVisible();
  expect(callsTo(IMPORT)[0].body).toMatchObject({ mapping: '["fullName"]', file: { size: file.size } });
  expect(screen.getByLabelText('Import Who as')).toHaveValue('fullName');
});

it('refuses a file over the limit without uploading it', async () => {
  const file = Object.defineProperty(new File(['x'], 'huge.csv'), 'size', { value: 101 * 1024 * 1024 });
  const { callsTo } = await choose(file);
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'huge.csv: The file is larger than the limit of 100 MB.',
  );
  expect(callsTo(PREVIEW)).toEqual([]);
});

it('shows progress until the import ends', async () => {
  const running = {
    id: 3,
    name: 'people.csv',
    status: 'processing',
    progress: 40,
    created: 4,
    merged: 0,
    blocked: 0,
    skipped: 0,
    problemCount: 0,
  };
  const states = [running, { ...running, status: 'completed', created: 10 }];
  fakeServer({ 'GET /api/imports/3': () => states.shift() });
  renderPage(<ImportPage />, { at: '/?import=3' });
  expect(await screen.findByRole('progressbar', { name: 'Import progress' })).toHaveAttribute(
    'aria-valuenow',
    '40',
  );
  await screen.findByText('completed');
  expect(screen.getByText('New people').nextSibling).toHaveTextContent('10');
});

it.each([
  [{ skipped: 2, blocked: 1 }, 'Nobody added'],
  [{ skipped: 2, merged: 1 }, 'completed'],
])('heads an import that ended with %j "%s", on its page and in the history', async (counts, heading) => {
  const none = { created: 0, merged: 0, blocked: 0, skipped: 0, problemCount: 0 };
  const ended = {
    id: 3,
    name: 'people.csv',
    status: 'completed',
    created_at: '2026-03-01',
    ...none,
    ...counts,
  };
  fakeServer({ 'GET /api/imports/3': ended, 'GET /api/imports': { imports: [ended], total: 1 } });
  for (const at of ['/?import=3', '/']) {
    const { unmount } = renderPage(<ImportPage />, { at });
    expect(await screen.findByText(heading)).toBeVisible();
    unmount();
  }
});

it('imports the sheets that stay ticked, each with its own columns', async () => {
  const sheet = (name, field) => ({ sheet: name, columns: [{ header: 'Who', field, samples: [] }] });
  const { user, callsTo } = await choose(new File(['x'], 'people.xls'), {
    [PREVIEW]: {
      ...table,
      ...sheet('East', 'fullName'),
      moreSheets: [sheet('West', 'email'), sheet('Clients', 'email')],
    },
    [IMPORT]: failWith(503, { message: 'Try later' }),
  });
  await user.click(await screen.findByLabelText('Sheet “Clients”'));
  await user.click(screen.getByText('Import'));
  await screen.findByText('Try later');
  expect(callsTo(IMPORT)[0].body.sheets).toBe('{"East":["fullName"],"West":["email"]}');
});

it('leads back to the list from an import that is gone', async () => {
  fakeServer({ 'GET /api/imports/7': failWith(404) });
  renderPage(<ImportPage />, { at: '/talent-pool/import?import=7', features: [] });
  await expectMissing('import', '/talent-pool/import');
});
