import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { request } from 'node:http';
import { DAY_MS } from '@sourcedesk/contracts';
import { openSession } from '../../platform/users/sessions';
import { rebuildPoolJob } from '../people/rebuild-pool';
import { cell, resume, usePool } from '../people/testing/use-pool';
import { SearchRun } from './search-run';

const pool = usePool();

const get = (query) => pool.recruiter.get('/api/candidates', query);
const names = async (query) =>
  (await get({ limit: 100, ...query })).json().candidates.map(({ name }) => name);
const found = async (q, filters = {}) => (await names({ q, ...filters })).sort();

describe('on candidates.csv', () => {
  beforeEach(() => pool.importFile('candidates.csv', readFileSync('tools/testing/fixtures/candidates.csv')));

  it('finds exactly the right people', async () => {
    expect(await found('C++')).toEqual(['Ana Lim']);
    expect(await found('"data engineer" AND "kafka" AND “power bi”')).toEqual(['Zoë Núñez']);
    expect(await found('java', { location: 'Dallas, TX', radiusMiles: 25 })).toEqual(['Zoë Núñez']);
    expect(await found('(java OR c#) AND developer NOT spring')).toEqual(['Ben Osei']);
  });

  it('finds a person by their profile link, however it is written', async () => {
    expect(await found('https://uk.linkedin.com/in/Ana-Lim-x1/?trk=a')).toEqual(['Ana Lim']);
    expect(await found('linkedin.com/in/ana-lim')).toEqual([]);
  });

  it('answers with the person, the total, and how it read the search', async () => {
    expect((await get({ q: 'c# sql', location: 'dallas texas' })).json()).toEqual({
      candidates: [
        {
          id: expect.any(Number),
          name: 'Ben Osei',
          firstName: 'Ben',
          lastName: 'Osei',
          title: 'C# Developer',
          company: 'Example Bank',
          location: 'Plano, TX',
          emails: ['ben@example.com'],
          phoneNumbers: ['+19725550102'],
          doNotCall: [],
          linkedinUrl: expect.stringContaining('/in/ben-osei-x1'),
          skills: ['ASP.NET', 'SQL'],
          rate: null,
          availability: null,
          workAuthorisation: null,
          activeAt: null,
          doNotContact: false,
          isSample: false,
          snippet: null,
        },
      ],
      total: 1,
      place: 'Dallas, TX',
      readAs: 'c# AND sql',
    });
  });

  it('finds a person by email or by phone, however it is written', async () => {
    for (const q of ['ANA@example.com', '214-555-0101', '(214) 555 0101', '+1 214 555 0101', '2145550101']) {
      expect([q, await found(q)]).toEqual([q, ['Ana Lim']]);
    }
    expect(await found('@example.com')).toHaveLength(6);
  });

  it('filters by radius, city, state and country', async () => {
    const near = (location, radiusMiles = '') => found('', { location, radiusMiles });
    expect(await near('Dallas, TX')).toEqual(['Ana Lim', 'Ben Osei', 'Tess Arden', 'Zoë Núñez']);
    expect(await near('75201', '0')).toEqual(['Ana Lim', 'Tess Arden']);
    expect(await near('Dallas, TX', '200')).not.toContain('Ivo Reyl');
    expect(await near('Dallas, TX', '200')).toContain('Cy Marsh');
    expect(await near('Texas', '1')).toHaveLength(6);
    expect(await near('Canada')).toEqual([]);
  });
});

it('finds people anywhere, in miles or kilometres, and counts those whom a match cannot place', async () => {
  const homes = {
    Tia: 'London, United Kingdom',
    Ugo: 'London, ON',
    Uwe: 'Augsburg, DE',
    Sina: 'Apia, Samoa',
    Vili: 'Suva, Fiji',
    Nils: 'Longyearbyen, SJ',
    Max: 'Deutschland',
    Noa: undefined,
  };
  await pool.add(
    Object.entries(homes).map(([fullName, location]) => ({ fullName, location, title: 'Welder' })),
  );
  for (const [filters, people] of [
    [{ location: 'London' }, ['Tia']],
    [{ location: 'England' }, ['Tia']],
    [{ location: 'Germany' }, ['Max', 'Uwe']],
    [{ location: 'München', radiusMiles: 50 }, ['Uwe']],
    [{ location: 'München', radiusKm: 50 }, []],
    [{ location: 'München', radiusKm: 60 }, ['Uwe']],
    [{ location: 'Suva', radiusKm: 1200 }, ['Sina', 'Vili']],
    [{ location: 'Longyearbyen, SJ', radiusKm: 50 }, ['Nils']],
    [{ location: 'Tromsø', radiusKm: 1000 }, ['Nils']],
  ]) {
    expect([filters, await found('', filters)]).toEqual([filters, people]);
  }
  const criteria = { titles: ['Welder'], location: 'Munich', radiusKm: 60 };
  expect((await pool.recruiter.post('/api/match', { criteria })).json()).toMatchObject({
    total: 1,
    unplaced: 2,
  });
});

describe('the Boolean language', () => {
  // Each text is one person's resume. The first list must be found and the second must not.
  it.each([
    [
      'java AND (spring OR hibernate) NOT intern',
      ['java spring', 'Hibernate, Java'],
      ['java spring intern', 'java'],
    ],
    ['NOT (intern OR junior) java', ['java'], ['junior java', 'go']],
    ['go OR java AND spring', ['go', 'java spring'], ['java']],
    ['marketing manager', ['manager of marketing'], ['marketing']],
    ['(go OR rust) (aws OR gcp)', ['rust on aws'], ['go rust', 'aws']],
    ['(javascript or c++) and sql', ['C++ SQL', 'sql, JavaScript'], ['C SQL']],
    ['go | rust', ['go', 'rust'], ['java']],
    ['backend -frontend', ['backend'], ['backend frontend']],
    ['front-end', ['Front-End', 'front end'], ['front', 'end of the front']],
    ['"data engineer"', ['Data\nEngineer', 'data-engineer'], ['engineer data', 'data platform engineer']],
    ['“data engineer”', ['a data engineer'], ['data engineering']],
    ['"Portland, OR"', ['Portland, OR'], ['Portland, ME']],
    ['"research and development"', ['Research and Development'], ['research development']],
    ['develop*', ['develop', 'Developer'], ['redevelopment']],
    ['"data eng*"', ['data engineering'], ['engineering data']],
    [
      'sales NEAR manager',
      ['manager of sales', `sales ${'x '.repeat(9)}manager`],
      [`sales ${'x '.repeat(10)}manager`],
    ],
    ['C', ['C', 'C/C++'], ['C++', 'C#', 'Washington, D.C.']],
    ['C++', ['C++17', 'C/C++'], ['C', 'C#']],
    ['C#', ['C#.NET'], ['C', 'C++']],
    ['.NET', ['ASP.NET', '.NET Core'], ['net income', 'jo@comcast.net']],
    ['node', ['Node.js'], ['nodes']],
    ['java', ['Java.'], ['javascript']],
    ['jose', ['José'], ['Joseph']],
    ['NOT java NOT "big data"', ['go', 'data is big'], ['java', 'big data']],
    ['rust OR "big data"', ['rust', 'big data', 'rust big data'], ['data is big']],
    [String.raw`o'brien\ 100% a_b`, ["O'Brien 100 a b"], ['Brien 100 a b']],
    ['react AND node.js', ['ReactJS; NodeJS', 'React.js, node js'], ['React and Node']],
    ['powerbi', ['Power BI', 'power bi', 'Power-BI', 'PowerBI'], ['Power, BI']],
    ['powerb*', ['Power BI', 'PowerBuilder'], ['Power, BI', 'power']],
    ['healthcare* OR obrien*', ['health care', 'O’Brien', 'Healthcare'], ['health careers']],
    ['"senior powerb*"', ['Senior Power BI', 'senior PowerBI'], ['Power BI, senior']],
    ['sales NEAR/2 powerb*', ['sales in Power BI'], ['sales of cars and Power BI']],
    ['Power BI', ['PowerBI', 'BI for power firms'], ['power']],
    ['"power bi developer"', ['PowerBI developer', 'Power BI Developer'], ['developer of PowerBI']],
    [
      'sql -"powerbi developer"',
      ['SQL developer, Power BI'],
      ['SQL, Power BI developer', 'sql powerbi developer'],
    ],
    ['healthcare NEAR/2 sales', ['sales in health care'], ['sales of cars and health care']],
    ['obrien', ['O’Brien', 'OBrien'], ['Brien']],
    ["O'Brien", ['obrien', "O'Brien"], ['Brien']],
    ['therapist OR notable OR javas*', ['Therapist'], ['The Rapist', 'not able', 'Java Spring']],
    ['"the rapist" OR script', ['the rapist'], ['therapist', 'JavaScript']],
  ])('%s', async (q, hits, misses) => {
    const texts = [...hits, ...misses];
    const ids = await pool.add(
      texts.map((text) => ({ fullName: 'Kim Vale', resume: resume('cv.txt', text) })),
    );
    expect((await pool.search(q)).map((id) => texts[ids.indexOf(id)]).sort()).toEqual(hits.toSorted());
  });

  it('keeps a field’s term to that field', async () => {
    await pool.add([
      { fullName: 'In Title', title: 'Acme Nurse' },
      { fullName: 'In Company', company: 'Acme Nurse' },
      { fullName: 'In Skill', skills: ['Acme Nurse'] },
      { fullName: 'In School', education: [{ school: 'Acme Nurse', degree: null }] },
    ]);
    expect(await found('title:nurse')).toEqual(['In Title']);
    expect(await found('company:acme')).toEqual(['In Company']);
    expect(await found('skill:"acme nurse"')).toEqual(['In Skill']);
    expect(await found('school:(nur* OR yale)')).toEqual(['In School']);
    expect(await found('tit*')).toEqual(['In Title']);
  });

  it('matches no phrase across two fields or two skills', async () => {
    await pool.add([
      { fullName: 'Kim Vale', title: 'Head of Data', company: 'Engineer Co', skills: ['Power', 'BI'] },
    ]);
    expect(await found('"data engineer" OR "power bi" OR data NEAR engineer')).toEqual([]);
    expect(await found('data engineer power bi')).toEqual(['Kim Vale']);
  });

  it('answers a broken string, an unknown place or a bad number with a 400 that names it', async () => {
    for (const [query, message] of [
      [{ q: 'java "data' }, 'quote at character 6'],
      [{ q: '(java OR go' }, 'bracket at character 1'],
      [{ q: 'java AND' }, 'AND at character 6'],
      [{ q: 'a'.repeat(5_001) }, '5,000 characters'],
      [{ location: 'Qqqzzz' }, 'Qqqzzz'],
      [{ limit: 101 }, 'Limit must be at most 100'],
      [{ radiusMiles: -1 }, 'Radius (miles)'],
    ]) {
      const response = await get(query);
      expect([response.statusCode, response.json().message]).toEqual([400, expect.stringContaining(message)]);
    }
  });

  it('runs strings of the greatest length', async () => {
    await pool.add([{ fullName: 'Kim Vale', summary: 'w7 w8' }]);
    const words = Array.from({ length: 1_000 }, (_, index) => `w${index}`);
    const fit = (parts, operator) =>
      parts
        .join(operator)
        .slice(0, 5_000)
        .replace(/[| ][^| ]*$/, '');
    expect(await found(fit(words, '|'))).toEqual(['Kim Vale']);
    expect(await found(fit(words, ' '))).toEqual([]);
    expect(
      await found(
        fit(
          words.map((word) => `${word}-w8`),
          '|',
        ),
      ),
    ).toEqual(['Kim Vale']);
    expect(await found(`(${fit(words.slice(0, 900), '|')}) NEAR w8`)).toEqual(['Kim Vale']);
  });
});

describe('the list', () => {
  it('needs a signed-in user', async () => {
    expect((await pool.server.client().get('/api/candidates')).statusCode).toBe(401);
  });

  it('pages to every match once in any order, and keeps the total past the last page', async () => {
    const ids = await pool.add(
      Array.from({ length: 7 }, (_, index) => ({
        fullName: 'Kim Vale',
        title: 'Nurse',
        company: `Clinic ${index}`,
      })),
    );
    for (const search of [
      {},
      { q: 'nurse' },
      { sort: 'name' },
      { q: 'nurse', sort: 'active', order: 'asc' },
    ]) {
      const pages = await Promise.all(
        [1, 2, 3, 4].map(async (page) => (await get({ ...search, page, limit: 3 })).json()),
      );
      expect(pages.map(({ total }) => total)).toEqual([7, 7, 7, 7]);
      expect(pages.flatMap(({ candidates }) => candidates.map(({ id }) => id)).sort((a, b) => a - b)).toEqual(
        ids,
      );
    }
  });

  it('sorts without regard to case or accents, with blanks last', async () => {
    await pool.add([
      { fullName: 'Zed Ames', title: 'analyst', activeAt: new Date('2020-01-01') },
      { fullName: 'Émile Roy', location: 'Boston, MA' },
      { fullName: 'Ada Voss', title: 'Buyer', location: 'Austin, TX', activeAt: new Date('2024-01-01') },
    ]);
    const initials = async (query) => (await names(query)).map((name) => name[0]).join('');
    expect(await initials({})).toBe('AÉZ');
    expect(await initials({ sort: 'newest', order: 'asc' })).toBe('ZÉA');
    expect(await initials({ sort: 'name' })).toBe('AÉZ');
    expect(await initials({ sort: 'title' })).toBe('ZAÉ');
    expect(await initials({ sort: 'title', order: 'desc', q: 'NOT x' })).toBe('AZÉ');
    expect(await initials({ sort: 'location' })).toBe('AÉZ');
    expect(await initials({ sort: 'active' })).toBe('AZÉ');
  });

  it('shows the text around a match that only the resume or summary has', async () => {
    const filler = 'Kept the lights on. '.repeat(20);
    await pool.add([
      { fullName: 'Ada Voss', title: 'Nurse', skills: ['Kafka'], summary: 'Kafka every day' },
      { fullName: 'Bo Chen', title: 'Nurse', summary: 'A nurse who likes\nKafka' },
      {
        fullName: 'Cy Marsh',
        title: 'Nurse',
        resume: resume('cv.txt', `${filler}Ran Kafka clusters. ${filler}`),
      },
    ]);
    const { candidates } = (await get({ q: 'nurse kafka', sort: 'name' })).json();
    expect(candidates.map(({ snippet }) => snippet)).toEqual([
      null,
      'A nurse who likes Kafka',
      expect.stringMatching(/^….{20,50} Ran Kafka clusters\. .{50,110}…$/),
    ]);
  });
});

describe('facets', () => {
  const facets = async (query = {}) => (await pool.recruiter.get('/api/candidates/facets', query)).json();
  const counts = (values) => values.map(({ value, label, count }) => `${label ?? value} ${count}`).join(', ');
  const post = async (path, body) => (await pool.recruiter.post(path, body)).json();
  let [ada, bo, cy, di] = [0, 0, 0, 0];

  beforeEach(async () => {
    const job = { title: 'Analyst', employer: 'Acme', start: '2010-01', end: '2013-12', current: false };
    [ada, bo, cy] = await pool.add([
      {
        fullName: 'Ada Voss',
        title: 'Data Analyst',
        company: 'Acme Inc',
        location: 'Dallas, TX',
        skills: ['Power BI', 'SQL'],
        emails: ['ada@example.com'],
        jobs: [job],
        activeAt: new Date(),
      },
      { fullName: 'Bo Chen', title: 'data analyst', company: 'ACME', location: 'Texas', skills: ['PowerBI'] },
      {
        fullName: 'Cy Marsh',
        title: 'Nurse',
        location: 'dallas texas',
        resume: resume('cv.txt', 'Knows SQL'),
      },
    ]);
    [di] = await pool.add([{ fullName: 'Di Roy', skills: ['SQL'], phones: cell('+12145550101') }], {
      label: 'Dice',
    });
  });

  it('counts every match, with the spellings of a value as one', async () => {
    const { facets: all, none } = await facets();
    expect(Object.fromEntries(Object.entries(all).map(([name, values]) => [name, counts(values)]))).toEqual({
      title: 'Data Analyst 2, Nurse 1',
      skill: 'Power BI 2, SQL 2',
      employer: 'Acme Inc 2',
      place: 'Dallas, TX 2, Texas 1',
      years: '3 to 5 years 1',
      lastActive: 'In the last week 2',
      source: 'people.csv 3, Dice 1',
      tag: '',
      job: '',
      stage: '',
      lastContacted: '',
      hasEmail: 'Yes 1, No 3',
      hasPhone: 'Yes 1, No 3',
      hasResume: 'Yes 1, No 3',
    });
    expect(none).toMatchObject({ title: 1, skill: 1, years: 3, tag: 4, hasEmail: 0 });
    expect(counts((await facets({ q: 'sql', location: 'Dallas, TX' })).facets.title)).toBe(
      'Data Analyst 1, Nurse 1',
    );
    expect((await facets({ facet: 'skill', find: 'power b' })).facets).toEqual({
      skill: [{ value: 'Power BI', count: 2 }],
    });
  });

  it('includes and excludes, in the list, in select-all and in the export', async () => {
    for (const [filters, expected] of [
      [{ title: ['Nurse', 'DATA ANALYST'], place: 'Dallas, TX' }, [cy, ada]],
      [{ skill: 'powerbi', notPlace: 'US-TX' }, [ada]],
      [{ q: 'sql', title: ['(none)', 'Nurse'] }, [di, cy]],
      [{ notSkill: ['(none)', 'Power BI'], source: 'Dice', hasPhone: 'yes' }, [di]],
      [{ title: '---' }, []],
    ]) {
      expect((await get(filters)).json()).toMatchObject({
        candidates: expected.map((id) => ({ id })),
        total: expected.length,
      });
      expect((await pool.recruiter.get('/api/candidates/ids', filters)).json().ids).toEqual(expected);
    }
    const { body } = await pool.recruiter.get('/api/candidates/export', {
      notEmployer: 'Acme',
      hasResume: 'no',
    });
    expect(body.match(/Ada Voss|Bo Chen|Cy Marsh|Di Roy/g)).toEqual(['Di Roy']);
  });

  it('follows edits, merges and the clock after it has counted', async () => {
    await facets();
    await pool.recruiter.patch(`/api/candidates/${ada}`, { title: 'Nurse', removeSkills: ['SQL'] });
    await post('/api/candidates/merge', { personId: bo, otherIds: [di] });
    const { skill, title } = (await facets()).facets;
    expect([counts(title), counts(skill)]).toEqual(['Nurse 2, data analyst 1', 'Power BI 2, SQL 1']);
    expect(counts((await facets({ skill: 'SQL' })).facets.title)).toBe('data analyst 1');

    const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * DAY_MS);
    const { lastActive } = (await facets().finally(() => later.mockRestore())).facets;
    expect(counts(lastActive)).toBe('1 week to 1 month ago 2');
  });

  it('counts a facet without its own filter, and keeps a choice that nobody has', async () => {
    const chosen = (await facets({ title: ['Nurse', 'Welder'], place: 'Dallas, TX' })).facets;
    const some = await facets({ title: ['Nurse', 'Welder'], place: 'Dallas, TX', only: 'title' });
    expect(some.facets).toEqual({ title: chosen.title });
    expect(counts(chosen.title)).toBe('Data Analyst 1, Nurse 1, Welder 0');
    expect(counts(chosen.place)).toBe('Dallas, TX 1');
    expect(counts(chosen.skill)).toBe('');
  });

  it('takes tags, contacts and the stage in a job from the other features', async () => {
    await pool.recruiter.patch('/api/candidates/tags', { personIds: [ada, bo], add: ['Hot'] });
    await post(`/api/candidates/${di}/calls`, { outcome: 'voicemail' });
    const jobs = [];
    for (const title of ['Analyst', 'Lead']) {
      jobs.push((await post('/api/job-orders', { title, client: 'Birch' })).id);
      await post(`/api/job-orders/${jobs.at(-1)}/candidates`, { personIds: [ada, bo] });
    }
    await pool.recruiter.patch(`/api/job-orders/${jobs[0]}/candidates/${ada}`, { stage: 'screened' });

    const all = (await facets()).facets;
    expect([all.tag, all.lastContacted, all.stage].map(counts)).toEqual([
      'Hot 2',
      'In the last week 1',
      'Shortlisted 2, Screened 1',
    ]);
    expect(counts((await facets({ stage: 'screened' })).facets.job)).toBe('Analyst, Birch 1');
    expect(await names({ job: jobs[0], stage: 'shortlisted', tag: 'hot' })).toEqual(['Bo Chen']);
    expect(await names({ job: '(none)', lastContacted: '(none)' })).toEqual(['Cy Marsh']);
  });

  it("counts only the matches' tags, whether they are few of the pool or most of it", async () => {
    const ids = await pool.add(
      Array.from({ length: 12 }, (_, index) => ({
        emails: [`p${index}@example.com`],
        title: index % 11 === 0 ? 'Welder' : 'Cook',
      })),
    );
    await pool.recruiter.patch('/api/candidates/tags', { personIds: [ada, ...ids], add: ['Hot'] });
    await pool.recruiter.patch('/api/candidates/tags', { personIds: ids.slice(0, 3), add: ['Local'] });
    expect(counts((await facets({ q: 'welder' })).facets.tag)).toBe('Hot 2, Local 1');
    expect(counts((await facets({ q: 'cook OR nurse' })).facets.tag)).toBe('Hot 10, Local 2');
  });

  it('does not count a phone marked Incorrect or an invalid email, unless there is another', async () => {
    await pool.add([
      { fullName: 'Ed Lim', emails: ['e.d+x@gmail.com', 'ed@example.com'], phones: cell('+12145550102') },
    ]);
    const { db } = pool.server;
    const mark = { number: '+12145550101', mark: '0', userId: pool.recruiter.user.id };
    await db.insertInto('phoneMarks').values(mark).execute();
    const check = { source: 'Hunter', status: 'invalid', reason: '', checkedAt: new Date() };
    const checks = ['ada@example.com', 'e.d+x@gmail.com'].map((address) => ({ address, ...check }));
    await db.insertInto('emailChecks').values(checks).execute();
    const all = (await facets()).facets;
    const found = [await names({ hasEmail: 'yes' }), await names({ hasPhone: 'yes' })];
    await db.deleteFrom('phoneMarks').execute();
    await db.deleteFrom('emailChecks').execute();
    expect([all.hasEmail, all.hasPhone].map(counts)).toEqual(['Yes 1, No 4', 'Yes 1, No 4']);
    expect(found).toEqual([['Ed Lim'], ['Ed Lim']]);
  });

  it('shows nothing of the details of someone marked Do not contact', async () => {
    const [ed, twin] = await pool.add([
      {
        fullName: 'Ed Lim',
        title: 'Call 214-555-0199',
        emails: ['ed@example.com'],
        resume: resume('cv.txt', 'x'),
      },
      { fullName: 'Flo Marsh', emails: ['ed@example.com'] },
    ]);
    expect(twin).not.toBe(ed);
    await pool.recruiter.put(`/api/candidates/${ed}/do-not-contact`, { doNotContact: true });
    const all = (await facets()).facets;
    expect(JSON.stringify(all)).not.toContain('0199');
    expect([all.hasEmail, all.hasResume].map(counts)).toEqual(['Yes 1, No 5', 'Yes 1, No 5']);
  });

  it('says how far indexing has come, and exports no incomplete result meanwhile', async () => {
    const { db, services } = pool.server;
    await db.updateTable('searchIndex').set({ employer: null }).execute();
    await db.insertInto('poolRebuild').values({ afterId: 0, hasSpreadOptOuts: true }).execute();
    expect((await get({ q: 'sql' })).json()).toMatchObject({ total: 3, indexedPercent: 0 });
    expect((await pool.recruiter.get('/api/candidates/export', { employer: 'Acme' })).statusCode).toBe(409);

    await rebuildPoolJob.run({}, services, new AbortController().signal);
    const page = (await get({ employer: 'Acme' })).json();
    expect([page.total, page.indexedPercent]).toEqual([2, undefined]);
  });
});

describe('a search whose client hangs up', () => {
  let origin: string;
  beforeAll(async () => {
    origin = await pool.server.app.listen({ host: '127.0.0.1', port: 0 });
  });
  afterEach(() => jest.restoreAllMocks());

  it.each([
    ['/api/candidates?q=java+NEAR+team', null],
    ['/api/candidates/export?q=java+NEAR+team', null],
    ['/api/linkedin/plan', { keyword: 'java NEAR team', profilesToScrap: 1 }],
    ['/scrape', { url: 'https://resumes.indeed.com/search?q=java+NEAR+team' }],
  ])('is stopped in %s', async (path, body) => {
    await pool.add([{ fullName: 'Ada Voss', summary: 'Java team' }]);
    const { app, db } = pool.server;
    const headers = {
      authorization: `Bearer ${await openSession(db, pool.recruiter.user.id)}`,
      'content-type': 'application/json',
    };
    const arrived = once(app.server, 'request');
    const call = request(origin + path, { method: body ? 'POST' : 'GET', headers }).on(
      'error',
      () => undefined,
    );

    // The first slice runs with the client still there, and it leaves as the second is asked for.
    const { slice } = SearchRun.prototype;
    const second = new Promise((resolve) => {
      jest
        .spyOn(SearchRun.prototype, 'slice')
        .mockImplementationOnce(slice)
        .mockImplementationOnce(async function (...statement) {
          const [, response] = await arrived;
          call.destroy();
          await once(response, 'close');
          const rows = slice.apply(this, statement);
          resolve(rows);
          return rows;
        });
    });
    call.end(body ? JSON.stringify(body) : undefined);
    await expect(second).rejects.toMatchObject({ statusCode: 499 });
  });
});
