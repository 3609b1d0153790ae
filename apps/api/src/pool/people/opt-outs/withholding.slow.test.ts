import { gunzipSync } from 'node:zlib';
import { LOOKUP_ID_HEADER } from '@sourcedesk/contracts';
import { startUnipile } from '@sourcedesk/tools/simulators/linkedin/unipile';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { readSheet } from 'read-excel-file/node';
import { run as runBatch } from '../../../enrichment/bulk-leads/testing/batches';
import { addPeople, runCampaign } from '../../../sourcing/campaigns/testing/campaigns';
import { importFile } from '../../imports/testing/import-client';
import { linkAccount } from '../../../channels/linkedin-accounts/testing/link-account';
import { mailReport } from '../../../channels/report-mail/mail-report';
import { seedReply } from '../../../outreach/replies/testing/seed-reply';
import { useTestServer } from '../../../app/testing/test-server';
import { openSession } from '../../../platform/users/sessions';
import { cell, resume } from '../testing/use-pool';

const server = useTestServer({ simulators: [useSimulator(startUnipile)] });

const EMAIL = 'wil.stone77@gmail.com';
const PHONE = '(214) 555-0177';
const LINK = 'https://www.linkedin.com/in/wil-stone-77';
const TYPED = `Try ${EMAIL}, wilstone77+cv@gmail.com, ${PHONE} or ${LINK}`;
/** The last two are only in his resume and in a note on him. */
const DETAILS = /stone77|555\W{0,3}0177|stone-77|github\.com\/wstone|wstone@example|555\W{0,3}0188/gi;

let admin, rae, ids, calls, oldResumeLink;

/** Puts his details wherever the product keeps text, and gives the calls that read them back. */
beforeAll(async () => {
  [admin, rae] = [await server.signIn('admin'), await server.signIn()];
  const saved = await rae.post('/api/saved-searches', { name: TYPED, filters: { notTag: [TYPED] } });
  const savedSearch = `/api/saved-searches/${saved.json().id}`;
  const where = { title: 'Welder', location: 'Dallas, TX' };
  const own = { emails: [EMAIL], phones: cell(PHONE), linkedinUrls: [LINK] };
  const [william, twin, stranger, colleague] = await addPeople(server, rae, [
    {
      ...where,
      ...own,
      fullName: 'William Stone',
      summary: `Brazing. ${TYPED}`,
      links: { github: 'https://github.com/wstone' },
      resume: resume(`${EMAIL}.txt`, `wstone@example.com underwater ${TYPED}`),
    },
    { ...where, fullName: 'William Hale', emails: ['wilstone77@gmail.com'] },
    { ...where, fullName: 'Tom Reed', emails: [EMAIL, 'tom@example.com'], linkedinUrls: [LINK] },
    { ...where, fullName: 'Ana Lim', summary: TYPED, resume: resume('ana.txt', `underwater ${TYPED}`) },
    { emails: ['other@example.com'], linkedinUrls: ['https://www.linkedin.com/in/another'] },
  ]);
  ids = { william, twin, stranger, colleague };
  await rae.post(`/api/candidates/${william}/notes`, { text: `New number 214-555-0188. ${TYPED}` });
  await rae.post(`/api/candidates/${william}/calls`, {
    outcome: 'spoke',
    note: `Try 214-555-0188. ${TYPED}`,
  });
  await rae.post(`/api/candidates/${colleague}/notes`, { text: `Referred by Will. ${TYPED}` });
  await rae.patch('/api/candidates/tags', { personIds: [colleague], add: [`Ask ${EMAIL}`] });
  await rae.post('/api/log-activity', { task: `Called ${PHONE}`, count: 1, context: { said: TYPED } });
  await rae.post('/api/verify-email', { email: EMAIL });
  await linkAccount(server, rae);
  await rae.post('/api/invitations', { personIds: [william] });
  await server.db
    .transaction()
    .execute((trx) => mailReport(trx, server.services, { userId: rae.user.id, subject: TYPED, text: TYPED }));
  const table = `Name,Email,Phone,LinkedIn,Note\nWilliam Stone,${EMAIL},${PHONE},${LINK},\nAna Lim,,x,https://www.linkedin.com/in/another,"${TYPED}"\n`;
  await rae.post('/files/list.csv', Buffer.from(table));
  const imported = await importFile(
    rae,
    `${EMAIL}.csv`,
    `Name,Email,Phone\nWilliam Stone,${EMAIL},not a phone`,
  );
  const campaign = await runCampaign(rae, 'dice', {
    name: `For ${EMAIL}`,
    keywords: 'welder',
    location: 'Dallas, TX',
  });
  const universal = (await rae.post('/api/universal-searches', { keywords: `welder OR ${EMAIL}` })).json();
  const batch = await runBatch(rae, table, { name: `With ${PHONE}` });
  const lookup = await rae.post('/api/2.0/linkify/search-contact', { linkedInUrl: LINK });
  oldResumeLink = (await rae.get(`/api/candidates/${william}`)).json().resumes[0].path;
  const job = (
    await rae.post('/api/job-orders', { title: 'Welder', client: 'Acme', description: TYPED })
  ).json();
  const { clientId } = (await rae.get(`/api/job-orders/${job.id}`)).json();
  await rae.post(`/api/clients/${clientId}/contacts`, { name: 'Wil', email: EMAIL, phone: PHONE });
  await rae.post('/api/tasks', {
    title: `Call 214-555-0188. ${TYPED}`,
    dueDate: '2026-03-02',
    personIds: [william],
  });

  const days = `from=${new Date(Date.now() - 864e5).toISOString().slice(0, 10)}&to=${new Date(Date.now() + 864e5).toISOString().slice(0, 10)}`;
  const people = Object.values(ids);
  await rae.post(`/api/job-orders/${job.id}/candidates`, { personIds: people });
  const ofJob = (rest) => `/api/job-orders/${job.id}/${rest}`;
  await rae.patch(ofJob(`candidates/${colleague}`), { stage: 'submitted' });
  await rae.patch(ofJob(`submissions/${colleague}`), { writeUp: TYPED });
  const token = (await rae.post(ofJob('client-links'), { recipient: EMAIL })).json().url.split('#')[1];
  const [{ id }] = (await rae.post('/api/open/review', { token })).json().candidates;
  await rae.post('/api/open/review/decision', { token, id, comment: TYPED });
  await rae.post(`/api/job-orders/${job.id}/rejections`, {
    personIds: people,
    by: 'us',
    reason: 'other',
    note: TYPED,
  });
  const said = `Or 214-555-0188. ${TYPED}`;
  const { threadId } = await seedReply(server.db, rae.user.id, william, {
    fromAddress: EMAIL,
    subject: said,
    text: said,
    html: said,
  });
  const steps = [{ kind: 'call', body: TYPED }];
  const sequence = `/api/sequences/${(await rae.post('/api/sequences', { name: TYPED, steps })).json().id}`;
  await rae.post(`${sequence}/enrolments`, { personIds: people });
  const result = new URL(batch.processed_file_url, 'http://localhost');
  calls = {
    'GET /api/candidates': ['', '?q=underwater', '?q=brazing', '?q=note:try'].map((query) => [
      `/api/candidates${query}`,
    ]),
    'GET /api/saved-searches/{id}': [[savedSearch]],
    'GET /api/saved-searches/{id}/new': [[`${savedSearch}/new`]],
    'GET /api/saved-searches/{id}/person-ids': [[`${savedSearch}/person-ids`]],
    'GET /api/candidates/export': [['/api/candidates/export'], ['/api/candidates/export?format=xlsx']],
    'GET /api/candidates/{id}': people.map((id) => [`/api/candidates/${id}`]),
    'PATCH /api/candidates/{id}': people.map((id) => [`/api/candidates/${id}`, {}]),
    'GET /api/candidates/{id}/email-verdicts': people.map((id) => [`/api/candidates/${id}/email-verdicts`]),
    'GET /api/candidates/{id}/timeline': people.map((id) => [`/api/candidates/${id}/timeline`]),
    'GET /api/candidates/{id}/resumes': people.map((id) => [`/api/candidates/${id}/resumes`]),
    'POST /api/candidates/badges': [['/api/candidates/badges', { ids: people }]],
    'POST /api/candidates/tags': [['/api/candidates/tags', { ids: people }]],
    'GET /api/contacts/': [[`/api/contacts/?dice_id=${campaign.id}`]],
    'GET /api/contacts/download': [[`/api/contacts/download?dice_id=${campaign.id}`]],
    'GET /api/campaigns/{id}/leads': [[`/api/campaigns/${campaign.id}/leads`]],
    'GET /api/universal-searches/{id}': [[`/api/universal-searches/${universal.id}`]],
    'GET /api/imports/{id}': [[`/api/imports/${imported.id}`]],
    'GET /api/imports/{id}/undo': [[`/api/imports/${imported.id}/undo`]],
    'GET /api/imports/{id}/problems': [[`/api/imports/${imported.id}/problems`]],
    'GET /api/bulk-leads/{id}/result': [[result.pathname + result.search]],
    'GET /api/bulk-leads/{id}/people': [[`/api/bulk-leads/${batch.id}/people`]],
    'GET /api/bulk-leads/{id}/person-ids': [[`/api/bulk-leads/${batch.id}/person-ids`]],
    'GET /api/campaigns/{id}/person-ids': [[`/api/campaigns/${campaign.id}/person-ids`]],
    'POST /api/candidates/export': [['/api/candidates/export', { ids: people }]],
    'GET /api/lookups/{id}': [[`/api/lookups/${lookup.headers[LOOKUP_ID_HEADER]}`]],
    'GET /api/files/{id}': [[oldResumeLink]],
    'GET /api/2.0/fetch-linkedin-candidate': [[`/api/2.0/fetch-linkedin-candidate?linkedInUrl=${LINK}`]],
    'POST /api/2.0/linkify/search-contact': [
      { linkedInUrl: LINK },
      { lastName: 'Stone' },
      { lastName: 'Reed' },
    ].map((body) => ['/api/2.0/linkify/search-contact', body]),
    'POST /files/{filename}': [[`/files/list.csv?owner=${rae.user.id}`]],
    'POST /scrape': [['/scrape', { url: 'https://resumes.indeed.com/search?q=welder&l=Dallas%2C+TX' }]],
    'GET /api/reports/dashboard': [[`/api/reports/dashboard?${days}`]],
    'GET /api/reports/activity': [[`/api/reports/activity?${days}`]],
    'GET /api/reports/activity/export': [[`/api/reports/activity/export?${days}`]],
    'GET /api/clients/{id}': [[`/api/clients/${clientId}`]],
    'GET /api/conversations': [['/api/conversations']],
    'GET /api/conversations/{id}': [[`/api/conversations/${threadId}`]],
    'GET /api/conversations/{id}/messages/{messageId}/attachments/{position}': [
      [`/api/conversations/${threadId}/messages/1/attachments/1`],
    ],
    'GET /api/candidates/{id}/conversations': [[`/api/candidates/${william}/conversations`]],
    'GET /api/sequences/{id}': [[sequence]],
    'GET /api/sequences/{id}/enrolments': [[`${sequence}/enrolments`]],
    'GET /api/candidates/{id}/enrolments': [[`/api/candidates/${william}/enrolments`]],
    'GET /api/sequences/{id}/person-ids': [[`${sequence}/person-ids`]],
    'POST /api/single-mails/preview': [
      ['/api/single-mails/preview', { personIds: people, subject: 'Hi', body: 'Hi' }],
    ],
    'GET /api/tasks': [['/api/tasks']],
    'GET /api/job-orders/{id}': [[`/api/job-orders/${job.id}`]],
    'GET /api/job-orders/{id}/candidates': [[`/api/job-orders/${job.id}/candidates`]],
    'GET /api/job-orders/{id}/board': [[`/api/job-orders/${job.id}/board`]],
    'GET /api/job-orders/{id}/history': [[`/api/job-orders/${job.id}/history?limit=100`]],
    'GET /api/job-orders/{id}/export': ['csv', 'xlsx'].map((format) => [
      `/api/job-orders/${job.id}/export?format=${format}`,
    ]),
    'POST /api/candidates/jobs': [['/api/candidates/jobs', { personIds: people }]],
    'GET /api/job-orders/{id}/criteria': [[ofJob('criteria')]],
    'GET /api/job-orders/{id}/suggestions': [[ofJob('suggestions')]],
    'GET /api/job-orders/{id}/suggestions/ids': [[ofJob('suggestions/ids')]],
    'GET /api/job-orders/{id}/dismissals': [[ofJob('dismissals')]],
    'GET /api/candidates/{id}/suggested-jobs': people.map((id) => [`/api/candidates/${id}/suggested-jobs`]),
    'GET /api/job-orders/{id}/client-links': [[ofJob('client-links')]],
    'GET /api/job-orders/{id}/submissions': [[ofJob('submissions')]],
    'GET /api/job-orders/{id}/submissions/{personId}/text': people.map((id) => [
      ofJob(`submissions/${id}/text`),
    ]),
    'GET /api/job-orders/{id}/client-feedback': [[ofJob('client-feedback')]],
    'GET /api/job-orders/{id}/client-preview': [[ofJob('client-preview')]],
    'GET /api/job-orders/{id}/placements': [[`/api/job-orders/${job.id}/placements`]],
    'GET /api/job-orders/{id}/candidates/{personId}/terms': [
      [`/api/job-orders/${job.id}/candidates/${william}/terms`],
    ],
    'GET /api/outcomes': [[`/api/outcomes?${days}`]],
    'GET /api/outcomes/export': [[`/api/outcomes/export?${days}`]],
    'GET /api/outcomes/people': [[`/api/outcomes/people?${days}&category=shortlisted`]],
    'GET /api/outcomes/person-ids': [[`/api/outcomes/person-ids?${days}&category=shortlisted`]],
    'GET /api/board-sources/{board}': [['/api/board-sources/dice']],
  };
});

/** Calls every route that reads. One that needs arguments fails here until `calls` has them. */
async function routesShowingDetails(client) {
  const { paths } = (await client.get('/api/openapi.json')).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method,
      path,
      name: `${method.toUpperCase()} ${path}`,
      access: operation['x-access'],
    })),
  );
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(calls)));
  const showing = new Map();
  for (const { method, path, name, access } of routes) {
    if (
      (method !== 'get' && !calls[name] && path !== '/file_urls') ||
      name === 'GET /api/candidates/{id}/data'
    )
      continue;
    if (!calls[name] && path.includes('{')) {
      // Those that are left are an admin's, about the server and not about people.
      if (access === 'signed-in') throw new Error(`Add a call of ${name} to \`calls\` in this file`);
      continue;
    }
    for (const [url, body] of calls[name] ?? [[path]]) {
      const response = method === 'get' ? await client.get(url) : await client[method](url, body);
      if (calls[name]) expect([url, response.statusCode]).not.toEqual([url, 400]);
      const text = url.endsWith('xlsx') ? (await readSheet(response.rawPayload)).join() : response.body;
      const found = `${text} ${JSON.stringify(response.headers)}`.match(DETAILS);
      if (found) showing.set(name, found);
    }
  }
  return showing;
}

it("shows a flagged person's details in no answer or export, to a recruiter or an admin", async () => {
  const before = await routesShowingDetails(rae);
  const harmless = [
    'GET /api/saved-searches/{id}/person-ids',
    'GET /api/imports/{id}/undo',
    'GET /api/bulk-leads/{id}/person-ids',
    'GET /api/campaigns/{id}/person-ids',
    'GET /api/reports/dashboard',
    'GET /api/conversations/{id}/messages/{messageId}/attachments/{position}',
    'GET /api/sequences/{id}/person-ids',
    'GET /api/job-orders/{id}/criteria',
    'GET /api/job-orders/{id}/suggestions',
    'GET /api/job-orders/{id}/suggestions/ids',
    'GET /api/job-orders/{id}/dismissals',
    'GET /api/candidates/{id}/suggested-jobs',
    'GET /api/job-orders/{id}/submissions/{personId}/text',
    'GET /api/job-orders/{id}/client-preview',
    'GET /api/job-orders/{id}/placements',
    'GET /api/job-orders/{id}/candidates/{personId}/terms',
    'GET /api/outcomes',
    'GET /api/outcomes/export',
    'GET /api/outcomes/people',
    'GET /api/outcomes/person-ids',
    'GET /api/board-sources/{board}',
  ];
  expect(Object.keys(calls).filter((name) => !before.has(name))).toEqual(harmless);
  expect([...before.keys()]).toEqual(
    expect.arrayContaining(['GET /api/duplicates', 'GET /api/invitations', 'GET /api/mails']),
  );

  await rae.put(`/api/candidates/${ids.william}/do-not-contact`, { doNotContact: true });
  for (const client of [rae, admin])
    expect(Object.fromEntries(await routesShowingDetails(client))).toEqual({});
  const packed = await server.app.inject({
    url: '/api/candidates',
    headers: {
      authorization: `Bearer ${await openSession(server.db, rae.user.id)}`,
      'accept-encoding': 'gzip',
    },
  });
  expect(String(gunzipSync(packed.rawPayload))).not.toMatch(DETAILS);
  expect((await rae.get(`/api/candidates/${ids.stranger}`)).json().emails).toMatchObject([
    { address: 'tom@example.com' },
  ]);
});

it('reveals them to an admin who asks, and logs that', async () => {
  const reveal = (client) => client.post(`/api/candidates/${ids.william}/reveal`);
  expect((await reveal(rae)).statusCode).toBe(403);
  const details = (await reveal(admin)).json();
  expect(details).toMatchObject({ emails: [{ address: EMAIL }], linkedinUrl: LINK });
  expect((await server.app.inject(details.resumes[0].path)).body).toContain(EMAIL);
  expect(await server.db.selectFrom('activityLog').selectAll().execute()).toContainEqual(
    expect.objectContaining({
      userId: admin.user.id,
      task: 'Revealed withheld details',
      context: { personId: ids.william },
    }),
  );
});

it("adds nobody when a campaign's own CSV comes back", async () => {
  const [[url]] = calls['GET /api/contacts/download'];
  expect(await importFile(rae, 'contacts.csv', (await rae.get(url)).body)).toMatchObject({
    created: 0,
    merged: 4,
  });
});
