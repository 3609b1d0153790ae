import { useTestServer } from '../testing/test-server';

const server = useTestServer({ work: false });
const get = (url) => server.client().get(url);

describe('access', () => {
  async function operations() {
    const { paths } = (await get('/api/openapi.json')).json();
    return Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ method, path, access: operation['x-access'] })),
    );
  }

  it('is public for these routes and no others', async () => {
    const open = (await operations()).filter(({ access }) => access === 'public').map(({ path }) => path);
    expect([...new Set(open)].sort()).toEqual([
      '/api/bulk-leads/{id}/result',
      '/api/files/{id}',
      '/api/health',
      '/api/open/forgot-password',
      '/api/open/login',
      '/api/open/password-link',
      '/api/open/set-password',
      '/api/open/setup',
      '/api/openapi.json',
      '/config.json',
      '/remotes.json',
    ]);
  });

  it("refuses a missing token on every other route, and a recruiter on an admin's", async () => {
    const recruiter = await server.signIn();
    const guarded = (await operations()).filter(({ access }) => access !== 'public');
    expect(guarded.map(({ access }) => access)).toContain('admin');
    for (const { method, path, access } of guarded) {
      const url = path.replace(/\{\w+\}/g, '1');
      expect([method, path, (await server.client()[method](url)).statusCode]).toEqual([method, path, 401]);
      if (access !== 'signed-in')
        expect([path, (await recruiter[method](url)).statusCode]).toEqual([path, 403]);
    }
  });
});

describe('a bad request', () => {
  it.each([
    ['{"email":', 400, 'The request body is not valid JSON.'],
    ['[]', 400, 'The body must be a JSON object.'],
    [
      JSON.stringify({ email: 'x'.repeat(1024 * 1024) }),
      413,
      'The request is larger than the limit of 1 MB.',
    ],
  ])('gets a message that names the cause (%#)', async (payload, status, message) => {
    const response = await server.app.inject({
      method: 'POST',
      url: '/api/open/login',
      headers: { 'content-type': 'application/json' },
      payload,
    });
    expect([response.statusCode, response.json()]).toEqual([status, { message }]);
  });
});

it.each([['Dallas'], [{ fileName: 'a.csv', totalRecords: 3 }], ['half a pair \ud83d']])(
  'logs an activity with the context %j',
  async (context) => {
    const recruiter = await server.signIn();
    await recruiter.post('/api/log-activity', { task: 'Bulk Lead Batch Upload', count: 3, context });
    expect(
      await server.db.selectFrom('activityLog').selectAll().where('userId', '=', recruiter.user.id).execute(),
    ).toMatchObject([
      {
        task: 'Bulk Lead Batch Upload',
        count: 3,
        context: typeof context === 'string' ? context.toWellFormed() : context,
      },
    ]);
  },
);
