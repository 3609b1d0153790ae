import { LIMITS, PREVIEW_BYTES } from '@sourcedesk/contracts';
import { inMemory } from '../../platform/spreadsheets/file-content';
import { makeWorkbook, makeZip } from '../../platform/spreadsheets/testing/make-files';
import { useTestServer } from '../../app/testing/test-server';
import { sheetItems } from './sheets/sheet-items';
import { hasDoubtfulName, optOutInName } from './sheets/sheet-names';
import { everyone, IMPORT, importEnded, importFile, manyPeople } from './testing/import-client';

const server = useTestServer();
let client;
beforeAll(async () => (client = await server.signIn()));
beforeEach(() => server.db.deleteFrom('people').execute());

const problemsOf = async ({ id }) => (await client.get(`/api/imports/${id}/problems`)).body;
const uploadsKept = () =>
  server.db.selectFrom('files').select('id').where('ownerId', 'is not', null).execute();
const resume = (name, email) => `${name}\n${email} | 214-555-0188\nDallas, TX\n\nSkills\nJava, SQL\n`;

describe('outcomes', () => {
  const file = [
    'Staff list',
    'name,email,title,city,ssn',
    'Ana Lim,ana@example.com,Nurse,Waco,000-11-0001',
    '',
    'Ana Lim,ANA@example.com,,,',
    ',nobody at example,=Clerk,,000-11-0002',
    'Ben Osei,ben@,Cook,,',
    'Cy Marsh,"cy@example.com,Vet,,000-11-0003',
    'Di Roy,di@example.com,Chef,Troy, NY,000-11-0004',
    'Eve Orr, RN,eve@example.com,Nurse,,000-11-0005',
    'Total: 7',
  ].join('\n');

  it('gives every row one, and reports problems by the row number in a spreadsheet', async () => {
    const result = await importFile(client, 'staff.csv', file);
    expect(result).toMatchObject({
      name: 'staff.csv',
      progress: 100,
      rows: 8,
      created: 3,
      merged: 1,
      skipped: 4,
      problemCount: 6,
    });
    expect(result.statusDetail).toBe('Read 8 rows: 3 created, 1 merged, 4 skipped.');
    expect(result.problems.map(({ row, outcome }) => `${row} ${outcome}`)).toEqual([
      '6 skipped',
      '7 created',
      '8 skipped',
      '9 created',
      '10 skipped',
      '11 skipped',
    ]);
    expect(await uploadsKept()).toEqual([]);
    expect(await server.db.selectFrom('activityLog').select(['count', 'context']).execute()).toMatchObject([
      { count: 8, context: { importId: result.id } },
    ]);
  });

  it('honours an opt-out far down an unrecognised column, but not in one about someone else', async () => {
    const late = 'di@example.com,Do not contact,\ned@example.com,,DNC';
    await importFile(
      client,
      'late.csv',
      `email,Misc,Account\n${'al@example.com,fine,Acme\n'.repeat(150)}${late}`,
    );
    expect((await everyone(server.db)).map(({ doNotContact }) => doNotContact)).toEqual([false, true, false]);
  });

  it('offers the mapped columns of the problem rows, ready to fix and import again', async () => {
    const csv = await problemsOf(await importFile(client, 'staff.csv', file));
    expect(csv).toMatch(/^\uFEFFRow,Outcome,Problem,Name,Emails,Title,City\r\n/);
    expect(csv).toContain("'=Clerk");
    expect(csv).not.toContain('000-11');

    await importFile(client, 'fixed.csv', csv.replace('nobody at example', 'flo@example.com'));
    expect(await everyone(server.db)).toContainEqual(
      expect.objectContaining({ emails: ['flo@example.com'], title: '=Clerk' }),
    );
  });

  it('lists the first problems and downloads them all', async () => {
    const result = await importFile(client, 'bad.csv', `email,title\n${'nope,Clerk\n'.repeat(1200)}`);
    expect([result.problemCount, result.problems.length]).toEqual([1200, 200]);
    expect(result).toMatchObject({
      status: 'completed',
      statusDetail: 'Nobody was added. Read 1,200 rows: 1,200 skipped.',
    });
    expect((await problemsOf(result)).trim().split('\n')).toHaveLength(1201);
  });
});

describe('several sheets', () => {
  const workbook = () =>
    makeWorkbook({
      Lists: [
        ['Name', 'Count'],
        ['Job fair', 2],
      ],
      East: [
        ['Name', 'Email'],
        ['Ana Lim', 'ana@'],
        ['Cy Dunn', 'cy@example.com'],
      ],
      West: [['Staff'], ['E-mail', 'Title', 'Full Name'], ['ben@', 'Cook', 'Ben Osei']],
      'Opt-outs': [['Email'], ['di@example.com']],
    });

  it('reads each that holds people by its own header, and names it in problems', async () => {
    const preview = (await client.upload(`${IMPORT}/preview`, 'a.xlsx', await workbook())).json();
    expect([preview, ...preview.moreSheets].map(({ sheet }) => sheet)).toEqual(['East', 'West', 'Opt-outs']);

    const result = await importFile(client, 'a.xlsx', await workbook());
    expect(result).toMatchObject({
      created: 4,
      silencedCount: 1,
      problems: [
        { sheet: 'East', row: 2 },
        { sheet: 'West', row: 3 },
      ],
    });
    expect(await problemsOf(result)).toMatch(
      /^\uFEFFSheet,Row,Outcome,Problem,Name,Emails,Title,.*\r\nEast,2,.*,Ana Lim,ana@,,\r\nWest,3,.*,Ben Osei,ben@,Cook,\r\n$/,
    );
  });

  it('reads every table of people in a ZIP, and names the others', async () => {
    const zip = await makeZip({
      'a/Companies.csv': 'Name,Phone,Email,City\nAcme,214-555-0101,info@example.com,Waco',
      'a/east.csv': 'Name,Email\nAna Lim,ana@example.com',
      'a/west.csv': 'E-mail;Full Name\nben@example.com;Ben Osei',
      'a/events.csv': 'Name\nJob fair',
      'a/do_not_contact.csv': 'Email\nben@example.com',
    });
    const { statusDetail } = await importFile(client, 'a.zip', zip);
    expect(statusDetail).toContain('people in "a/Companies.csv" and "a/events.csv".');
    expect(await everyone(server.db)).toMatchObject([
      { name: 'Ana Lim', doNotContact: false },
      { name: 'Ben Osei', doNotContact: true },
    ]);
  });

  it.each([
    ['opt-outs', ['DNC', 'DNC list 2024', 'Opt-outs', 'Unsubscribes', 'Do not call (2)', 'Blacklist']],
    ['doubtful', ['Do not use', 'DND', 'DNC checked', 'GDPR opt-outs', 'Companies']],
    [
      'ordinary',
      [
        'Sheet1',
        'Scouts',
        'Contacts',
        'To call',
        'Not opted out',
        'Opt-ins',
        'CNC',
        'Job Applicants',
        '2024',
      ],
    ],
  ])('knows the names of sheets that are %s', (kind, names) => {
    const kindOf = (table) =>
      optOutInName(table) ? 'opt-outs' : hasDoubtfulName(table) ? 'doubtful' : 'ordinary';
    expect(names.filter((sheet) => kindOf({ sheet }) !== kind)).toEqual([]);
  });

  it('reads only those that are asked for', async () => {
    const one = await importFile(client, 'a.xlsx', await workbook(), { sheet: 'West' });
    expect(one).toMatchObject({ rows: 1, statusDetail: expect.stringContaining('people in "East"') });
    await server.db.deleteFrom('people').execute();
    await importFile(client, 'a.xlsx', await workbook(), {
      sheets: '{"West": [null, null, "fullName"], "East": null}',
    });
    expect((await everyone(server.db)).map(({ name, title }) => [name, Boolean(title)])).toEqual([
      ['Ana Lim', false],
      ['Cy Dunn', false],
      ['Ben Osei', false],
    ]);
  });

  it('goes on after a crash from the row that it had reached', async () => {
    const { id } = await importFile(client, 'a.xlsx', await workbook());
    const run = await server.db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
    const left = [];
    for await (const item of sheetItems({ ...run, created: 3 }, inMemory(await workbook()), 'US'))
      left.push(item);
    expect(left).toMatchObject([{ sheetNumber: 2, row: 2 }]);
  });
});

describe('mapping', () => {
  const file = 'Who,Email,Craft\nAna Lim,boss@example.com,Nurse';
  const ana = { name: 'Ana Lim', title: 'Nurse', emails: [] };

  it('replaces detection when it comes before the file, by header', async () => {
    await importFile(client, 'a.csv', file, { mapping: '{"who": "fullName", "Craft": "title"}' });
    expect(await everyone(server.db)).toMatchObject([ana]);
  });

  it('replaces detection when it comes after the file, by position', async () => {
    const form = new FormData();
    form.append('file', new Blob([file]), 'a.csv');
    form.append('mapping', '["fullName", null, "title"]');
    await importEnded(client, (await client.post(IMPORT, form)).json().id);
    expect(await everyone(server.db)).toMatchObject([ana]);
  });

  it.each([
    ['{', 'must be JSON'],
    ['["shoeSize", null, null]', 'The fields are'],
    ['["fullName"]', 'the table has 3'],
    ['{"Whom": "fullName"}', '"Whom"'],
    ['[null, null, "title"]', 'at least one column'],
  ])('refuses %s', async (mapping, cause) => {
    const response = await client.upload(IMPORT, 'a.csv', file, { mapping });
    expect([response.statusCode, response.json().message]).toEqual([400, expect.stringContaining(cause)]);
  });
});

describe('refusals', () => {
  const manyFiles = () =>
    Object.fromEntries(Array.from({ length: LIMITS.resumesPerZip + 1 }, (_, at) => [`${at}.txt`, '']));

  it.each([
    ['empty.csv', () => '', 400, 'empty'],
    ['header.csv', () => 'name,email\n', 400, 'no rows'],
    ['stock.csv', () => 'sku,price\n1,2', 400, 'No column of names'],
    ['hello.eml', () => 'Message-ID: <1@example.com>\n\nHello', 400, 'no resume attached'],
    ['songs.zip', () => makeZip({ 'a.mp3': 'x' }), 400, 'no resumes'],
    ['long.csv', () => `name\n${'Al\n'.repeat(LIMITS.tableRows + 1)}`, 413, '500,000 rows'],
    ['large.csv', () => Buffer.alloc(LIMITS.tableBytes + 1, 'a\n'), 413, '100 MB'],
    ['large.pdf', () => Buffer.alloc(LIMITS.resumeBytes + 1, '%PDF-'), 413, '10 MB'],
    ['many.zip', () => makeZip(manyFiles()), 413, '2,000 files'],
  ])('refuses %s with the cause, and keeps nothing', async (name, make, status, cause) => {
    const response = await client.upload(IMPORT, name, await make());
    expect([response.statusCode, response.json().message]).toEqual([status, expect.stringContaining(cause)]);
    expect(await uploadsKept()).toEqual([]);
  });

  it('asks for exactly one file', async () => {
    const form = new FormData();
    for (const name of ['a.csv', 'b.csv']) form.append('file', new Blob(['name\nAna']), name);
    expect((await client.post(IMPORT, form)).json().message).toContain('one file at a time');
    expect((await client.post(IMPORT, {})).json().message).toContain('Choose a file');
  });
});

describe('resumes', () => {
  it('imports one by itself', async () => {
    const result = await importFile(client, 'cv.txt', resume('Gil Amar', 'gil@example.com'));
    expect(result).toMatchObject({ kind: 'resume', rows: 1, created: 1 });
    expect(await everyone(server.db)).toMatchObject([
      { name: 'Gil Amar', sources: ['Resume'], resumeFileId: expect.any(String) },
    ]);
  });

  it('reports bad files in a ZIP by name, and goes on', async () => {
    const zip = await makeZip({
      'cvs/broken.pdf': '%PDF-1.4 and no more',
      'cvs/CV G. Amar': resume('Gil Amar', 'gil@example.com'),
      'cvs/list.txt': 'name\temail\nAna Lim\tana@example.com',
      'cvs/photo.jpg': 'x',
      'cvs/.DS_Store': 'x',
      '__MACOSX/cvs/._gil.txt': 'x',
    });
    const result = await importFile(client, 'cvs.zip', zip);
    expect(result).toMatchObject({ kind: 'resumes', rows: 4, created: 1, skipped: 3 });
    expect(result.problems.map(({ message }) => message.split(':')[0])).toEqual([
      'cvs/broken.pdf',
      'cvs/list.txt',
      'cvs/photo.jpg',
    ]);
  });

  it('keeps not even the file name of an erased person', async () => {
    const file = resume('Hana Ito', 'hana@example.com');
    await importFile(client, 'cv.txt', file);
    await (await server.signIn('admin')).delete(`/api/candidates/${(await everyone(server.db))[0].id}`);
    const result = await importFile(client, 'Hana Ito.txt', file);
    expect(result.blocked).toBe(1);
    expect(JSON.stringify(result) + (await problemsOf(result))).not.toMatch(/hana/i);
  });
});

describe('preview', () => {
  const preview = async (name, content) => (await client.upload(`${IMPORT}/preview`, name, content)).json();

  it('describes the columns from the start of a file, and keeps nothing', async () => {
    const start = Buffer.from(manyPeople(20_000, 'p').replace('title', 'mood')).subarray(0, PREVIEW_BYTES);
    expect(await preview('a.csv', start)).toEqual({
      kind: 'table',
      sheet: null,
      otherSheets: [],
      headerRow: 1,
      columns: [
        {
          header: 'email',
          field: 'email',
          looksLike: 'emails',
          samples: ['p0@example.com', 'p1@example.com', 'p2@example.com'],
        },
        { header: 'mood', field: null, samples: ['Clerk', 'Clerk', 'Clerk'] },
      ],
    });
    expect([await uploadsKept(), await everyone(server.db)]).toEqual([[], []]);
  });

  it.each([
    ['a.txt', 'name\temail\nAna Lim\tana@example.com', 'table'],
    ['a.txt', 'ana@example.com\nben@example.com', 'table'],
    ['a.txt', resume('Gil Amar', 'gil@example.com'), 'resume'],
    ['a.txt', 'Gil Amar\ngil@example.com', 'resume'],
    ['a.txt', 'Name: Gil Amar\nEmail, Phone\ngil@example.com, 214-555-0188\nSkills\nJava\nSQL', 'resume'],
    ['a.csv', '%PDF-1.4', 'resume'],
    ['a.doc', '<table><tr><td>Name<td>Email<tr><td>Gil Amar<td>gil@example.com</table>', 'resume'],
    [
      'a.html',
      `${'<p>Cook'.repeat(9)}<table><tr><td>Name<td>Phone${'<tr><td>Al<td>214-555-0188'.repeat(2)}`,
      'resume',
    ],
    ['a.xls', '<table><tr><td>Name<td>Email<tr><td>Gil Amar<td>gil@example.com</table>', 'table'],
    [
      'a.html',
      '<table><tr><td>Name<td>Email<tr><td>Al<td>al@example.com<tr><td>Bo<td>bo@example.com',
      'table',
    ],
    ['a.pdf', 'name,email\nAna Lim,ana@example.com', 'table'],
  ])('takes %s holding %j for a %s', async (name, content, kind) => {
    expect((await preview(name, content)).kind).toBe(kind);
  });
});

it('shows an import to its owner and to admins only, newest first', async () => {
  const [owner, admin] = [await server.signIn(), await server.signIn('admin')];
  await importFile(owner, 'first.csv', 'name\nAna Lim');
  const { id } = await importFile(owner, 'second.csv', 'name\nBen Osei');

  expect((await owner.get('/api/imports', { limit: 1 })).json()).toMatchObject({
    imports: [{ id }],
    total: 2,
  });
  expect((await owner.get('/api/imports', { page: 2 })).json()).toEqual({ imports: [], total: 2 });
  for (const url of [`/api/imports/${id}`, `/api/imports/${id}/problems`]) {
    const responses = await Promise.all([admin, client, server.client()].map((user) => user.get(url)));
    expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 404, 401]);
  }
});
