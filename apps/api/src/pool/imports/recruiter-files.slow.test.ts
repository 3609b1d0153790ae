import { randomUUID } from 'node:crypto';
import { CFB } from '@e965/xlsx';
import sharp from 'sharp';
import { toNewSighting } from '../people/merging/new-sighting';
import { rebuildPoolJob } from '../people/rebuild-pool';
import { changePool } from '../people/records/lock-pool';
import { saveNewSightings } from '../people/save-people';
import { makeWorkbook, makeZip } from '../../platform/spreadsheets/testing/make-files';
import { PROBLEMS } from '../resumes/problems';
import { buildScannedPdf } from '../resumes/testing/build-pdf';
import { SAMPLE_RESUME } from '../resumes/testing/sample-resume';
import { eventually, useTestServer } from '../../app/testing/test-server';
import { everyone, exportFixture, importFile, sharedFixture } from './testing/import-client';

const server = useTestServer();
let client;
beforeAll(async () => (client = await server.signIn('admin')));
beforeEach(async () => {
  await server.db.deleteFrom('people').execute();
  await server.db.deleteFrom('files').execute();
});

async function peopleFrom(content: string | Buffer, problemCount = 0) {
  const result = await importFile(client, 'file.csv', content);
  expect(result.status).toBe('completed');
  expect(result.problems).toHaveLength(problemCount);
  return everyone(server.db);
}

describe('the sample files', () => {
  it.each([
    [
      'connections.csv',
      [
        {
          name: 'Mara Voss',
          emails: [],
          title: 'Registered Nurse',
          company: 'Example Health',
          activeAt: null,
        },
      ],
    ],
    ['semicolons-windows-1252.csv', [{ name: 'Jörg Brandl', emails: ['jorg@example.com'] }]],
    ['surname-as-credential-a.csv', [{ firstName: 'Lian', lastName: 'Peng' }]],
    ['surname-as-credential-c.csv', ['Peng', 'Leed', 'Do', 'Ma'].map((lastName) => ({ lastName }))],
    ['suffix-as-surname-a.csv', [{ firstName: 'Cora', lastName: 'Bellamy' }]],
    ['phone-only.csv', [{ name: 'Rosa Delane', phones: ['other +13125550142'] }]],
    [
      'names.csv',
      [
        { firstName: 'Lena', lastName: 'Ortiz' },
        { firstName: 'Chidi', lastName: 'Okafor' },
        { firstName: 'Anil', lastName: 'Rai' },
      ],
    ],
  ])('%s', async (name, people) => {
    expect(await peopleFrom(sharedFixture(name))).toMatchObject(people);
  });

  const someone = (name, title?, company?) => ({
    name,
    emails: [`${name.toLowerCase().replace(' ', '.')}@example.com`],
    ...(title && { title, company }),
  });

  it.each([
    ['doc-resume-a.doc', [someone('Dara Quenby', 'Staff Accountant', 'Holloway Paper Inc')]],
    ['rtf-resume-a.rtf', [someone('Edie Corwin', 'Office Manager', 'Larch Dental LLC')]],
    ['odt-resume-a.odt', [someone('Ines Falk', 'Data Analyst', 'Moraine Health Inc')]],
    ['json-resume-a.json', [someone('Tam Averill', 'Backend Engineer', 'Fennel Labs')]],
    ['email-with-resume-a.eml', [someone('Vera Colley', 'Tax Accountant', 'Ingram Row LLC')]],
    [
      'zip-in-zip-a.zip',
      [
        someone('Fay Merrick', 'Buyer', 'Nettle Mills Inc'),
        someone('Gus Norcott', 'Pharmacist', 'Orchard Drug LLC'),
      ],
    ],
    ['xls-table-a.xls', [someone('Gwen Tarrow'), someone('Hal Brisco')]],
    ['ods-table-a.ods', [someone('Lou Pardew'), someone('Mae Tindall')]],
    [
      'vcard-a.vcf',
      [someone('Pru Ketter', 'Buyer', 'Oakum Supply'), someone('Quin Lasky', 'Welder', 'Dray Marine')],
    ],
    ['several-sheets-a.xlsx', [someone('Xan Elwood'), someone('Yara Finch'), someone('Zed Garrick')]],
  ])('%s', async (name, people) => {
    expect(await importFile(client, name, sharedFixture(name))).toMatchObject({ problems: [] });
    expect(await everyone(server.db)).toMatchObject(people);
  });

  it('an Outlook message gives its resumes, by itself or in a ZIP beside half of one', async () => {
    const message = CFB.utils.cfb_new();
    ['doc-resume-a.doc', 'rtf-resume-a.rtf'].forEach((name, at) => {
      const stream = `/__attach_version1.0_#0000000${at}/__substg1.0_`;
      CFB.utils.cfb_add(message, `${stream}3707001F`, Buffer.from(name, 'utf16le'));
      CFB.utils.cfb_add(message, `${stream}37010102`, sharedFixture(name));
    });
    const file = CFB.write(message, { type: 'buffer' });
    expect(await importFile(client, 'a.msg', file)).toMatchObject({ created: 2, problems: [] });
    expect(
      await importFile(client, 'a.zip', await makeZip({ 'half.msg': file.subarray(0, 700), 'a.msg': file })),
    ).toMatchObject({
      merged: 2,
      problems: [{ message: expect.stringContaining('half.msg: The file is damaged') }],
    });
  });

  it('anonymous-resume-a.docx is one person with no name, who stays erased', async () => {
    const importIt = () => importFile(client, 'a.docx', sharedFixture('anonymous-resume-a.docx'));
    expect([await importIt(), await importIt()]).toMatchObject([{ created: 1 }, { merged: 1 }]);
    const people = await everyone(server.db);
    expect(people).toMatchObject([{ name: '', title: 'Java Developer', company: 'Kestrel Pay Inc' }]);
    await client.delete(`/api/candidates/${people[0].id}`);
    expect(await importIt()).toMatchObject({ blocked: 1 });
  });

  it('profile-url-variants.csv holds two people, however often it is imported', async () => {
    const file = sharedFixture('profile-url-variants.csv');
    expect(await importFile(client, 'a.csv', file)).toMatchObject({ rows: 3, created: 2, merged: 1 });
    expect(await importFile(client, 'a.csv', file)).toMatchObject({ rows: 3, created: 0, merged: 3 });
  });

  it.each(['csv', 'xlsx'])(
    'candidates.csv, exported as %s, imports again and changes nobody',
    async (format) => {
      await peopleFrom(sharedFixture('candidates.csv'));
      const before = await peopleFrom(
        'Name,Title,Skills,Do Not Contact,Phone\nUma Roy,=1+1,"Mergers, Acquisitions;",Yes,214-555-0176\nVic Sand,Dev at Acme,,,214-555-0177 x12',
      );
      const exported = await client.get('/api/candidates/export', { format });
      expect(await importFile(client, 'export', exported.rawPayload)).toMatchObject({
        rows: 8,
        merged: 8,
        problems: [],
      });
      expect(await everyone(server.db)).toEqual(before);

      await server.db.deleteFrom('people').execute();
      await importFile(client, 'export', exported.rawPayload);
      expect((await everyone(server.db)).flatMap(({ phones }) => phones)).toContain(
        'other +12145550177 ext. 12',
      );
    },
  );

  it('candidates.csv: an erased person is blocked, and nothing of them is kept', async () => {
    const tess = (await peopleFrom(sharedFixture('candidates.csv'))).find(
      ({ name }) => name === 'Tess Arden',
    );
    expect((await client.delete(`/api/candidates/${tess.id}`)).statusCode).toBeLessThan(300);

    const result = await importFile(client, 'again.csv', 'name,email\nTess Arden,TESS@example.com');
    expect(result).toMatchObject({
      rows: 1,
      created: 0,
      blocked: 1,
      problems: [{ row: 2, outcome: 'blocked' }],
    });
    expect(JSON.stringify(await server.db.selectFrom('importProblems').selectAll().execute())).not.toMatch(
      /tess|arden/i,
    );
  });
});

describe('exports of other products', () => {
  it('emails and phones under headers of several words', async () => {
    const file =
      'Name,Email Home,Email Other,Home Mobile\nKai Jessel,kj@example.com,kai.j@example.org,312-555-0184';
    expect(await peopleFrom(file)).toMatchObject([
      { emails: ['kai.j@example.org', 'kj@example.com'], phones: ['cell +13125550184'] },
    ]);
  });

  it('a German Outlook', async () => {
    const file =
      'Vorname,Nachname,Firma,Position,Telefon geschäftlich,Mobiltelefon,E-Mail-Adresse\nMaren,Lindqvist,Nordwerk,Buchhalterin,,+49 30 23125 101,ml@example.com';
    expect(await peopleFrom(file)).toMatchObject([
      {
        name: 'Maren Lindqvist',
        title: 'Buchhalterin',
        emails: ['ml@example.com'],
        phones: ['cell +493023125101'],
      },
    ]);
  });

  it('Naukri, whose years count in matching and on the person', async () => {
    const file = (years) =>
      `Name of the Candidate,Curr. Company name,Curr. Company Designation,Total Experience\nAsha Rao,Example Soft,Java Developer,${years}`;
    await peopleFrom(file('4 Year(s) 2 Month(s)'));
    const people = await peopleFrom(file('6 Year(s) 3 Month(s)'));
    expect(people).toMatchObject([{ name: 'Asha Rao', title: 'Java Developer', company: 'Example Soft' }]);
    const match = await client.post('/api/match', { criteria: { titles: ['Java Developer'], minYears: 5 } });
    expect(match.json().candidates).toMatchObject([{ missing: [] }]);
    expect((await client.get(`/api/candidates/${people[0].id}`)).body).toContain(
      '"totalExperience":"6 yr 3 mo"',
    );
  });

  it('names the columns that look worth keeping and were left out', async () => {
    const file =
      'Name,Email,Backup,Tech stack,GDPR,Shoe size\nAna Lim,al@example.com,ana@example.org,Java,no,6';
    expect((await importFile(client, 'a.csv', file)).statusDetail).toContain(
      'Not imported: "Backup" (emails), "Tech stack" (skills), and "GDPR" (opt-outs).',
    );
  });

  it("LinkedIn's archive, where other tables have more columns", async () => {
    const archive = await makeZip({
      'Profile.csv':
        'First Name,Last Name,Headline,Summary,Zip Code,Geo Location,Websites\nThe,Recruiter,,,,,',
      'Connections.csv': sharedFixture('connections.csv'),
    });
    expect(await peopleFrom(archive)).toMatchObject([{ name: 'Mara Voss' }]);
  });

  it('LinkedIn Recruiter', async () => {
    const header =
      'First Name,Last Name,Email Address,Phone Number,General Location,ZIP Code,Headline,Current Title,Current Company,Education Degree,Education Institution,Profile URL,Job Title,Job URL';
    const vacancy = ['Head of Nursing', 'https://www.linkedin.com/jobs/view/1'];
    const profile = { text: 'View profile', link: 'https://www.linkedin.com/in/ines-roca-x1' };
    const workbook = await makeWorkbook({
      Overview: [
        ['Job Title', 'Job URL', 'Company', 'Location'],
        [...vacancy, 'Example Health', 'Dallas'],
      ],
      'Job Applicants': [
        header.split(','),
        [
          'Inés',
          'Roca',
          'ines@example.com',
          2145550171,
          'Plano, Texas',
          75023,
          'Care first',
          'ICU Nurse',
          'Example Care',
          'BSN',
          'Example College',
          profile,
          ...vacancy,
        ],
        ['Tom', 'Vik', 'tom@example.com', '', '', '', '', '', '', '', '', '', ...vacancy],
      ],
    });
    expect(await peopleFrom(workbook)).toMatchObject([
      {
        name: 'Inés Roca',
        title: 'ICU Nurse',
        company: 'Example Care',
        location: 'Plano, Texas',
        phones: ['other +12145550171'],
        linkedinUrl: profile.link,
        education: [{ school: 'Example College', degree: 'BSN' }],
      },
      { name: 'Tom Vik', title: null, linkedinUrl: null },
    ]);
  });

  it('Indeed', async () => {
    expect(await peopleFrom(exportFixture('indeed.csv'))).toMatchObject([
      {
        name: 'Rosa Delane',
        title: 'Forklift Operator',
        location: 'Joliet, IL',
        emails: ['rosadelane4_x7k@indeedemail.com'],
        phones: ['other +13125550142'],
        activeAt: '2024-03-18T00:00:00.000Z',
      },
      { name: 'Omar Reyl', title: null, location: null },
    ]);
  });

  it('Apollo', async () => {
    const people = await peopleFrom(exportFixture('apollo.csv'));
    expect(people).toMatchObject([
      {
        company: 'Example Cloud',
        location: 'Austin, Texas, United States',
        emails: ['priya.nand@example.org', 'priya@cloud.example.com'],
        phones: ['cell +15125550113', 'home +15125550112', 'work +15125550111'],
        linkedinUrl: 'https://www.linkedin.com/in/priya-nand-x1',
        skills: [],
      },
    ]);
    expect(people[0].links).toEqual({});
  });

  it('PhantomBuster, keeping the member id beside the slug', async () => {
    expect(await peopleFrom(exportFixture('phantombuster.csv'))).toMatchObject([
      {
        lastName: 'van der Berg',
        title: 'Logistics Lead',
        location: 'Houston, Texas, United States',
        summary: expect.stringContaining('"lean" yards'),
        linkedinUrl: 'https://www.linkedin.com/in/joost-vdb-x1',
      },
    ]);
    const byId = 'vmid\nACwAAAAABNIBZmljdGlvbmFsLXBlcnNvbi0wMDE';
    expect(await importFile(client, 'ids.csv', byId)).toMatchObject({ rows: 1, merged: 1 });
  });

  it('Evaboot', async () => {
    expect(await peopleFrom(exportFixture('evaboot.csv'))).toMatchObject([
      {
        name: 'Awa Ba',
        title: 'Payroll Manager',
        company: 'Example Payroll',
        location: 'Toronto, Ontario, Canada',
        linkedinUrl: 'https://www.linkedin.com/in/awa-ba-x1',
      },
    ]);
  });

  it('Bullhorn, honouring the opt-out and keeping no unmapped column', async () => {
    const people = await peopleFrom(exportFixture('bullhorn.csv'), 1);
    expect(people).toMatchObject([
      {
        title: 'Buyer',
        location: 'Boston, MA 02134',
        emails: ['l.ortiz@example.org', 'lena@example.com'],
        phones: ['cell +16175550121', 'other +16175550122', 'work +16175550123'],
        skills: ['Sourcing', 'SAP (MM, SD)'],
        summary: 'Buys & negotiates.',
        doNotContact: false,
      },
      { name: 'Chidi Okafor', doNotContact: true },
    ]);
    const problems = await server.db.selectFrom('importProblems').selectAll().execute();
    expect(JSON.stringify([people, problems])).not.toMatch(
      /unmapped|000.?\d\d.?[2-4]\d{3}\b|19[789]\d.\d\d.\d\d/i,
    );
    // The upload goes in the transaction that ends its import. Other files are not this test's.
    expect(await server.db.selectFrom('files').select('id').where('name', '=', 'upload').execute()).toEqual(
      [],
    );
  });

  it('OpenCATS', async () => {
    expect(await peopleFrom(exportFixture('opencats.csv'))).toMatchObject([
      {
        name: 'Anil Rai',
        emails: ['anil@example.com'],
        phones: ['cell +13035550132', 'home +13035550131'],
        skills: ['PLC', 'SCADA'],
      },
    ]);
  });

  it('Google Contacts', async () => {
    expect(await peopleFrom(exportFixture('google-contacts.csv'))).toMatchObject([
      {
        title: 'Chemist',
        company: 'Example Labs',
        emails: ['nhaddad@labs.example.com', 'noor.h@example.org', 'noor@example.com'],
        phones: ['cell +14155550151', 'cell +14155550152', 'work +14155550153'],
        linkedinUrl: 'https://www.linkedin.com/in/noor-haddad-x1',
        links: { github: 'https://github.com/noor-x1' },
      },
    ]);
  });

  it('Outlook', async () => {
    expect(await peopleFrom(exportFixture('outlook.csv'))).toMatchObject([
      {
        title: 'Surgeon',
        emails: ['e.lund@example.org', 'edda@example.com'],
        phones: ['cell +12065550163', 'home +12065550162', 'work +12065550161'],
        linkedinUrl: 'https://www.linkedin.com/in/edda-lund-x1',
      },
      { name: 'Finn Aber', title: null, linkedinUrl: null },
    ]);
  });
});

describe('scans', () => {
  it('scanned-resume-a.pdf', async () => {
    const result = await importFile(client, 'scanned-resume-a.pdf', exportFixture('scanned-resume-a.pdf'));
    expect(result.statusDetail).toContain('1 resume was read by OCR');
    expect(await everyone(server.db)).toMatchObject([
      {
        name: 'Nell Harrow',
        emails: ['nell.harrow@example.com'],
        title: 'Payroll Manager',
        company: 'Brindle Foods Inc',
      },
    ]);
  });

  it('gets back, by OCR, a phrase that was taken for an erased person', async () => {
    await importFile(client, 'scan.pdf', exportFixture('scanned-resume-a.pdf'));
    await importFile(client, 'people.csv', 'name,email\nPayroll Manager,pm@example.com\n');
    const { id } = await server.db
      .selectFrom('people')
      .select('id')
      .where('name', '=', 'Payroll Manager')
      .executeTakeFirst();
    const [{ fileId }] = (await client.delete(`/api/candidates/${id}`)).json().keptOriginals;
    expect(await everyone(server.db)).toMatchObject([{ title: '[erased]' }]);

    const path = `/api/resumes/${fileId}/original/release`;
    await client.post(path);
    const read = async () => (await client.get(path)).json().state;
    expect(await eventually(read, (state) => state !== 'reading')).toBe('released');
    expect(await everyone(server.db)).toMatchObject([{ title: 'Payroll Manager' }]);
    await server.db.deleteFrom('erasedKeys').execute();
  });

  it('a shaded, skewed photo that lies on its side', async () => {
    await importFile(client, 'IMG_0001', exportFixture('photo-of-resume.jpg'));
    expect(await everyone(server.db)).toMatchObject([
      {
        name: expect.stringMatching(/^Zo[eéë] Marchetti$/),
        emails: ['zoe@example.com'],
        title: 'Data Engineer',
      },
    ]);
  });

  const blank = (side) =>
    sharp({ create: { width: side, height: side, channels: 3, background: 'white' } }).toColourspace('b-w');
  const page = { jpeg: Buffer.from('ffd8ffd9', 'hex'), width: 1700, height: 2200 };
  const book = (...first) => buildScannedPdf([...first, ...Array(11).fill(page)]);

  it.each([
    ['an icon', () => blank(64).png().toBuffer(), 0, PROBLEMS.illegible],
    ['half a photo', () => exportFixture('photo-of-resume.jpg').subarray(0, 9000), 0, PROBLEMS.corrupt],
    ['HEIC', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 0, PROBLEMS.pictureFormat],
    ['a book of scans', () => book(), 0, PROBLEMS.tooManyScans],
    ['a typed resume before many scans', () => book(SAMPLE_RESUME), 1, 'Its scanned pages were not read'],
  ])('says what was not read of %s', async (_, content, created, message) => {
    expect(await importFile(client, 'file', await content())).toMatchObject({
      created,
      problems: [{ message: expect.stringContaining(message) }],
    });
  });
});

describe('opt-out columns', () => {
  const filler = Array.from({ length: 110 }, (_, at) => `,p${at}@example.com,Active,`);
  const file = [
    'Name,Email,Status,OK to Contact',
    ...filler,
    'Ana Lim,,Do Not Contact,Yes',
    'Ben Roe,,Placed,No',
  ];

  it.each([
    ['detected', undefined, ['Ana Lim', 'Ben Roe']],
    ['that a mapping does not mention', { Name: 'fullName', Email: 'email' }, ['Ana Lim', 'Ben Roe']],
    [
      'mapped as Do Not Contact',
      ['fullName', 'email', 'doNotContact', 'doNotContact'],
      ['Ana Lim', 'Ben Roe'],
    ],
    ['of which one is left out', ['fullName', 'email', null, 'okToContact'], ['Ben Roe']],
  ])('%s', async (_, mapping, names) => {
    await importFile(client, 'a.csv', file.join('\n'), mapping && { mapping: JSON.stringify(mapping) });
    const flagged = (await everyone(server.db)).filter(({ doNotContact }) => doNotContact);
    expect(flagged.map(({ name }) => name)).toEqual(names);
  });
});

describe('a phone with no country code and no location', () => {
  afterEach(() => client.put('/api/settings/general', {}));
  const lastPhone = async (...rows: string[]) =>
    (await peopleFrom(['Name,Phone,Location', ...rows].join('\n')))
      .at(-1)
      .phones.join()
      .replace('other ', '');
  const inPune = 'Anil Rai,,"Pune, India"';
  const inDallas = 'Ben Roe,,"Dallas, TX"';
  const callers = (phone: string, count: number) =>
    Array.from({ length: count }, (_, at) => `,${phone}${1000 + at},`);

  it.each([
    ['9845012345', [inPune], '+919845012345'],
    ['9845012345', ['Anil Rai,+91 99001 12345,'], '+919845012345'],
    ['9845012345', [...callers('984501', 120), inPune], '+919845012345'],
    ['98450 12345', [inPune, inDallas], '+919845012345'],
    ['(713) 555-0142', [inPune, inDallas], '+17135550142'],
    ['(312) 555-0142', [inPune], '+13125550142'],
    ['(312) 555-0142', ['Ada Poe,,"London, UK"'], '+13125550142'],
    ['7135550142', [], '+17135550142'],
    ['9845012345', [inPune, ...callers('312555', 20)], '+19845012345'],
    ['9845012345', [inPune, inDallas], '9845012345'],
    ['984-501-2345', [inPune], '984-501-2345'],
    ['98450 12345', [], '98450 12345'],
  ])('reads %s by the rest of its file, case %#', async (phone, others, number) => {
    expect(await lastPhone(...others, `Asha Nair,${phone},Remote`)).toBe(number);
  });

  it('is corrected by a later row with a location', async () => {
    expect(await lastPhone('Asha Nair,9845012345,')).toBe('+19845012345');
    expect(await peopleFrom('Name,Phone,Location\nAsha Nair,9845012345,"Pune, India"')).toMatchObject([
      { phones: ['other +919845012345'] },
    ]);
  });

  it('stays as typed through an export', async () => {
    await lastPhone(inPune, inDallas, 'Asha Nair,9845012345,');
    const exported = await client.get('/api/candidates/export', { format: 'csv', q: 'asha' });
    expect((await peopleFrom(exported.rawPayload)).at(-1).phones).toEqual(['other 9845012345']);
  });

  it("takes the company's country in files, edits and resumes, unless the file says otherwise", async () => {
    expect((await client.put('/api/settings/general', { defaultCountry: 'India' })).statusCode).toBe(400);
    await client.put('/api/settings/general', { defaultCountry: 'in' });
    expect(await lastPhone(inDallas, 'Cy Dunn,7135550142,')).toBe('+17135550142');
    expect(await lastPhone('Asha Nair,9845012345,')).toBe('+919845012345');

    await importFile(client, 'cv.txt', 'Uma Roy\numa@example.com\n9845012346\n\nSkills\nJava');
    const { id } = (await everyone(server.db)).at(-1);
    await client.patch(`/api/candidates/${id}`, { addPhones: [{ number: '9845012347', kind: 'cell' }] });
    expect((await everyone(server.db)).at(-1).phones).toEqual(['cell +919845012347', 'other +919845012346']);
  });
});

it.each(['the upgrade', 'their file'])(
  'mends by %s the names that 0.1.0 misread, and doubles nobody',
  async (by) => {
    const misread = [
      ['Lian Peng', 'Lian', 'Lian', null],
      ['Cora Bellamy CPHQ', 'Cora Bellamy Cphq', 'Cora', 'Cphq'],
    ];
    const source = { kind: 'file', label: 'old.csv', userId: client.user.id };
    const newSightings = misread.map(([asWritten, name, firstName, lastName], at) => {
      const newSighting = toNewSighting(
        { fullName: name, title: 'Nurse', emails: at ? ['cb@example.com'] : [] },
        at,
        false,
      );
      const details = { ...newSighting.details, name: { name, firstName, lastName, asWritten } };
      return { ...newSighting, id: randomUUID(), details };
    });
    await changePool(server.db, (trx) => saveNewSightings(trx, server.services, newSightings, source));

    if (by === 'the upgrade') {
      await server.db.insertInto('poolRebuild').values({ afterId: 0 }).execute();
      await rebuildPoolJob.run({}, server.services, new AbortController().signal);
      const people = await everyone(server.db);
      expect(people.map(({ name }) => name)).toEqual(['Lian Peng', 'Cora Bellamy']);
      const { sources } = (await client.get(`/api/candidates/${people[0].id}`)).json();
      expect(sources).toMatchObject([{ kind: 'file', label: 'old.csv' }]);
    }

    const file = 'Name,Title,Email\nLian Peng,Nurse,\nCora Bellamy CPHQ,Manager,cb@example.com';
    const mended = [
      { name: 'Lian Peng', lastName: 'Peng' },
      { name: 'Cora Bellamy', title: 'Manager' },
    ];
    expect(await peopleFrom(file)).toMatchObject(mended);
    expect(await peopleFrom(file)).toMatchObject(mended);
  },
);
