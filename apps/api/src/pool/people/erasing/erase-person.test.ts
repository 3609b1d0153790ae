import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { findInDatabase } from '../testing/find-in-database';
import { eventually } from '../../../app/testing/test-server';
import { rereadResumesJob } from '../../rereading/reread-job';
import { cell, profile, resume, usePool } from '../testing/use-pool';

const pool = usePool();
const erase = (id) => pool.admin.delete(`/api/candidates/${id}`);
const fixture = readFileSync('tools/testing/fixtures/candidates.csv');

it('leaves no trace of the person anywhere in the database', async () => {
  const cv = 'Zoë Núñez\nzoe@example.com\n(469) 555-0104\n\nSummary\nKeeps xylophones in tune.\n';
  await pool.importFile('candidates.csv', fixture);
  await pool.importFile('ZNunezCV.txt', cv);
  await pool.importFile(
    'zoe_nunez and others.csv',
    'name,email,phone\nZoë Núñez,zoe@example.com,unlisted\nKit Vale,kit@example.com,\n',
  );
  await pool.importFile('old.csv', 'name,email,title\nZoë Quillon,quillon@example.com,Zookeeper\n');
  const [[zoe], [maiden], [ben]] = await Promise.all(['nunez', 'quillon', 'osei'].map(pool.search));

  await pool.addCampaign(pool.recruiter, [maiden, ben], 'Like Zoë Núñez', {
    keywords: '"zoe nunez" OR java',
    radiusMiles: 25,
  });
  await pool.recruiter.post('/api/duplicates/merge', { personId: zoe, otherId: maiden });
  await pool.recruiter.patch(`/api/candidates/${zoe}`, { removeEmails: ['quillon@example.com'] });
  await pool.recruiter.post(`/api/candidates/${zoe}/notes`, { text: 'Allergic to marzipan' });
  await pool.recruiter.post(`/api/candidates/${ben}/notes`, { text: 'Referred by ZOË NÚÑEZ in May' });
  for (const context of [
    { to: 'ZOE@example.com' },
    ['Called\n469.555.0104'],
    { url: 'in/zoe-nunez-x1' },
    'Núñez, Zoë',
    { kept: 'Ben Osei' },
  ]) {
    await pool.recruiter.post('/api/log-activity', { task: 'Look-up', context });
  }

  const identifiers = [
    'núñez',
    'nunez',
    'quillon',
    'zoe@',
    '5550104',
    '555-0104',
    '555.0104',
    'xylophone',
    'zookeeper',
    'marzipan',
  ];
  const before = (await findInDatabase(pool.server.db, identifiers)).join();
  for (const place of ['file_chunks.bytes', 'lexemes', 'sources.label', 'import_problems', 'activity_log'])
    expect(before).toContain(place);

  expect((await pool.recruiter.delete(`/api/candidates/${zoe}`)).statusCode).toBe(403);
  expect((await erase(zoe)).statusCode).toBe(200);
  expect(await findInDatabase(pool.server.db, identifiers)).toEqual([]);

  expect(await pool.details(ben)).toMatchObject({
    latestNote: 'Referred by [erased] in May',
    campaigns: [{ name: 'Like [erased]' }],
    sources: [{ label: 'candidates.csv' }],
  });
  expect(await findInDatabase(pool.server.db, ['"kept"', '"radiusMiles": 25'])).toHaveLength(2);

  expect(await pool.importFile('candidates.csv', fixture)).toMatchObject({ merged: 5, blocked: 1 });
  expect(await pool.importFile('cv.txt', cv)).toMatchObject({ blocked: 1 });
  expect(await findInDatabase(pool.server.db, identifiers)).toEqual([]);
});

it('reports an erased person in a new file as blocked', async () => {
  await pool.importFile('candidates.csv', fixture);
  await erase((await pool.search('arden'))[0]);
  expect(await pool.importFile('tess.csv', 'name,email\nTess Arden,TESS@example.com\n')).toMatchObject({
    rows: 1,
    created: 0,
    blocked: 1,
  });
});

describe("someone else's resume file", () => {
  const tess = { fullName: 'Tess Arden', emails: ['tess@example.com'], phones: cell('214-555-0106') };
  const TEXT = 'Welds pipes.\nReferee: Tess Arden at tess@example.com, (214) 555-0106';
  const CLEANED = 'Welds pipes.\nReferee: [erased] at [erased], [erased]';
  const pdf = (text, name = 'cv.pdf') => ({ ...resume(name, text), contentType: 'application/pdf' });
  const fileOf = async (id) => (await pool.details(id)).resumes[0];
  const download = async (id) => pool.server.client().get((await fileOf(id)).path);
  const textIn = ({ body }) => body.replace(/^Cleaned copy: .*\n\n/, '').trimEnd();
  const traces = () => findInDatabase(pool.server.db, ['arden', 'tess@', '555-0106']);

  it('goes out cleaned while an upgrade has yet to reread it', async () => {
    const [erased, ben] = await pool.add([tess, { fullName: 'Ben Osei', resume: pdf(TEXT) }]);
    await erase(erased);
    // As release 0.1.0 left it.
    await pool.server.db.updateTable('sightings').set({ resumeText: TEXT, parserVersion: 0 }).execute();
    expect(textIn(await download(ben))).toBe(CLEANED);
  });

  it('goes out as a cleaned copy, and only an admin gets or deletes the original', async () => {
    const bens = { fullName: 'Ben Osei', resume: pdf(TEXT, 'From Tess Arden.pdf') };
    const [erased, ben, kit] = await pool.add([
      tess,
      bens,
      { fullName: 'Kit Vale', resume: pdf('Sums [erased]') },
    ]);
    const { fileId, path } = await fileOf(ben);
    expect((await erase(erased)).json().keptOriginals).toEqual([
      { personId: ben, name: 'Ben Osei', fileId, fileName: 'From [erased].pdf' },
    ]);

    const copy = await pool.server.client().get(path);
    expect(textIn(copy)).toBe(CLEANED);
    expect(copy.headers['content-disposition']).toContain('(cleaned copy).txt');
    expect(await fileOf(ben)).toMatchObject({ cleanedBecause: 'erased', size: copy.rawPayload.length });
    const [{ base64 }] = (await pool.admin.get(`/api/candidates/${ben}/data`)).json().resumes;
    expect(Buffer.from(base64, 'base64').toString()).toBe(copy.body);
    expect((await download(kit)).body).toBe('Sums [erased]');

    const { mergeId } = (
      await pool.recruiter.post('/api/duplicates/merge', { personId: kit, otherId: ben })
    ).json();
    expect((await pool.recruiter.post(`/api/merges/${mergeId}/undo`)).statusCode).toBe(200);
    expect(textIn(await download(ben))).toBe(CLEANED);

    const original = `/api/resumes/${fileId}/original`;
    expect((await pool.recruiter.post(original)).statusCode).toBe(403);
    expect((await pool.admin.post(original)).body).toBe(TEXT);
    expect(await findInDatabase(pool.server.db, ['Original resume downloaded'])).toHaveLength(1);
    expect((await pool.admin.delete(original)).statusCode).toBe(200);
    expect((await pool.admin.post(original)).statusCode).toBe(404);
    expect(await pool.add([bens])).toEqual([ben]);
    expect([textIn(await download(ben)), await traces()]).toEqual([CLEANED, []]);
  });

  describe('that an admin says is not about the erased person', () => {
    const CV = `Ben Osei
ben@example.com

Summary
Wrote the Tess Arden mysteries.

Experience
Editor, Tess Arden Books
2019 - Present`;
    async function erasedFrom(text, before = async () => {}) {
      await pool.importFile('cv.txt', text);
      const [ben] = await pool.ids();
      await before(ben);
      const whole = await pool.details(ben);
      const [{ fileId }] = (await erase((await pool.add([tess]))[0])).json().keptOriginals;
      return { ben, whole, path: `/api/resumes/${fileId}/original/release` };
    }
    async function release(path) {
      expect((await pool.admin.post(path)).statusCode).toBe(202);
      const read = async () => (await pool.admin.get(path)).json();
      return eventually(read, ({ state }) => state !== 'reading');
    }

    it('gets its text and fields back and is released, also after a later reading', async () => {
      const { ben, whole, path } = await erasedFrom(CV);
      expect((await pool.details(ben)).summary).toContain('[erased]');
      expect((await pool.recruiter.post(path)).statusCode).toBe(403);
      expect((await release(path)).state).toBe('released');
      expect(
        await findInDatabase(pool.server.db, ['Resume marked as not naming the erased person']),
      ).toHaveLength(1);
      expect((await pool.admin.post(path)).statusCode).toBe(404);

      const { summary, company, jobs } = whole;
      for (const isReread of [false, true]) {
        if (isReread) {
          await pool.server.db.updateTable('sightings').set({ parserVersion: 0 }).execute();
          await rereadResumesJob.run({}, pool.server.services, new AbortController().signal);
        }
        expect(await pool.details(ben)).toMatchObject({ summary, company, jobs });
        expect([(await download(ben)).body, await pool.search('arden')]).toEqual([CV, [ben]]);
      }
    });

    it('stays cleaned of their own contact, and of their name beside it', async () => {
      const { ben, path } = await erasedFrom(`${CV}\n\nReferences\nIvo Quill\n${TEXT}`);
      await erase((await pool.add([{ fullName: 'Ivo Quill' }]))[0]);
      expect(await release(path)).toEqual({
        state: 'has-contact',
        message: expect.stringContaining('cannot be released'),
      });
      expect(textIn(await download(ben))).toContain(`Ivo Quill\n${CLEANED}`);
      await pool.admin.delete(path.replace('/release', ''));
      expect(await traces()).toEqual([]);
    });

    it('leaves alone what a recruiter overruled', async () => {
      const edit = (ben) => pool.recruiter.patch(`/api/candidates/${ben}`, { summary: null });
      const { ben, whole, path } = await erasedFrom(CV, edit);
      await release(path);
      expect([whole.summary, (await pool.details(ben)).summary]).toEqual([null, null]);
    });

    it('does not undo an erasure that came while it was read', async () => {
      const { ben, path } = await erasedFrom(`${CV}\nThanks to Ivo Quill`);
      const enqueue = jest.spyOn(pool.server.services.jobs, 'enqueue').mockResolvedValueOnce();
      await pool.admin.post(path);
      const [, job, data] = enqueue.mock.calls[0];
      enqueue.mockRestore();
      await erase((await pool.add([{ fullName: 'Ivo Quill' }]))[0]);
      await job.run(data, pool.server.services, new AbortController().signal);
      expect((await pool.admin.get(path)).json().state).toBe('changed');
      expect(textIn(await download(ben))).toContain('Thanks to [erased]');
    });
  });

  it('is kept though it is plain text, and once deleted follows later erasures', async () => {
    const bens = { fullName: 'Ben Osei', resume: resume('cv.txt', `${TEXT}\nIvo Quill`) };
    const [erased, ivo, ben] = await pool.add([tess, { fullName: 'Ivo Quill' }, bens]);
    const [{ fileId }] = (await erase(erased)).json().keptOriginals;
    expect((await pool.admin.post(`/api/resumes/${fileId}/original`)).body).toBe(bens.resume.text);
    await pool.admin.delete(`/api/resumes/${fileId}/original`);
    expect((await erase(ivo)).json().keptOriginals).toEqual([]);
    expect(await pool.search('erased')).toEqual([ben]);
    expect(await pool.add([bens])).toEqual([ben]);
    expect((await pool.details(ben)).resumes).toHaveLength(1);
    expect([await traces(), await findInDatabase(pool.server.db, ['quill'])]).toEqual([[], []]);
    expect(textIn(await download(ben))).toBe(`${CLEANED}\n[erased]`);
  });

  it.each([
    ['Morgan Stanley', 'Morgan Stanley', 'Morgan Stanley'],
    ['Stanley Morgan', 'Morgan Stanley Inc.', 'Morgan Stanley'],
    ['Robert Evans', 'Bob Evans', 'Bob Evans'],
    ['John Fisher', 'St. John Fisher College', 'St. John Fisher College'],
  ])('is untouched by erasing %s if its person was at %s', async (fullName, employer, written) => {
    const jobs = [{ title: 'Clerk', employer, start: '2019', end: '2021', current: false }];
    const bens = { fullName: 'Ben Osei', jobs, resume: pdf(`Clerk\n${written}\n2019`) };
    const [erased, ben] = await pool.add([{ fullName }, bens]);
    expect((await erase(erased)).json().keptOriginals).toEqual([]);
    expect((await pool.details(ben)).jobs).toMatchObject(jobs);
  });

  it("is untouched by an office's number or a recruiter's address that the erased person had", async () => {
    const { email } = pool.recruiter.user;
    const [erased, , kit] = await pool.add([
      { fullName: 'Tess Arden', emails: [email], phones: [{ number: '972-555-0150', kind: 'work' }] },
      { fullName: 'Ben Osei', resume: pdf(`Office 972-555-0150. Presented by ${email}`) },
      { fullName: 'Kit Vale', resume: pdf('Tess Arden, 972-555-0150') },
    ]);
    expect((await erase(erased)).json().keptOriginals).toMatchObject([{ personId: kit }]);
    expect(textIn(await download(kit))).toBe('[erased], [erased]');
  });

  it.each(['before', 'after'])('has no mention in its jobs if it came %s the erasure', async (when) => {
    const job = {
      title: 'Aide to Tess Arden',
      employer: 'Acme (boss: Tess Arden)',
      start: '2019',
      end: null,
      current: true,
    };
    const education = [{ school: 'State', degree: 'PhD under Tess Arden' }];
    const bens = { fullName: 'Ben Osei', company: job.employer, jobs: [job], education, resume: pdf(TEXT) };
    const [erased] = await pool.add(when === 'before' ? [tess, bens] : [tess]);
    await erase(erased);
    const [ben] = await pool.add([bens]);
    await pool.admin.delete(`/api/resumes/${(await fileOf(ben)).fileId}/original`);
    expect((await pool.details(ben)).jobs).toMatchObject([{ title: 'Aide to [erased]' }]);
    expect(await traces()).toEqual([]);
  });

  it.each([
    [TEXT, CLEANED],
    ['ARDEN, TESS\n+1 214.555.0106 2019', '[erased]\n[erased] 2019'],
    ['Tess M. Arden, linkedin.com/in/tess-a1', '[erased], linkedin.com/[erased]'],
    ['Tess Arden, office 972-555-0150', '[erased], office [erased]'],
    ['Tom Arden and Tess Bell, office 972-555-0150', 'Tom Arden and Tess Bell, office 972-555-0150'],
  ])('that comes after the erasure with %j is stored as %j', async (text, stored) => {
    const phones = [...tess.phones, { number: '972-555-0150', kind: 'work' }];
    await erase((await pool.add([{ ...tess, phones, linkedinUrls: profile('tess-a1') }]))[0]);
    const [ben] = await pool.add([{ fullName: 'Ben Osei', resume: resume('cv.txt', text) }]);
    expect(textIn(await download(ben))).toBe(stored);
  });

  it('is cleaned only while a contact in it is withheld, but not of its own for an admin', async () => {
    const [flagged, ben] = await pool.add([
      { ...tess, resume: pdf('tess@example.com') },
      { fullName: 'Ben Osei', resume: pdf(TEXT) },
    ]);
    const flag = (doNotContact) =>
      pool.admin.put(`/api/candidates/${flagged}/do-not-contact`, { doNotContact });
    await flag(true);
    const withheld = 'Welds pipes.\nReferee: Tess Arden at [withheld], [withheld]';
    expect(textIn(await download(ben))).toBe(withheld);
    expect((await pool.admin.get(`/api/candidates/${ben}/data`)).json().resumes).toMatchObject([
      { name: 'cv (cleaned copy).txt', cleanedBecause: 'withheld', text: withheld },
    ]);
    const [own] = (await pool.admin.post(`/api/candidates/${flagged}/reveal`)).json().resumes;
    expect((await pool.server.client().get(own.path)).body).toBe('tess@example.com');

    await flag(false);
    expect((await download(ben)).body).toBe(TEXT);
  });
});

describe('who is blocked', () => {
  const tess = { fullName: 'Tess Arden' };
  const emails = ['tess@example.com'];
  const phones = cell('214-555-0106');

  it('blocks every row that would have merged, but no namesake or housemate', async () => {
    const [poolId] = await pool.add([{ ...tess, emails, phones, linkedinUrls: profile('tess') }]);
    await erase(poolId);

    const returning = [
      { linkedinUrls: profile('Tess') },
      { fullName: 'T. Arden', emails },
      { emails },
      { ...tess, phones },
      { ...tess, poolId },
    ];
    expect(await pool.outcomes(returning)).toEqual(returning.map(() => 'blocked'));
    const others = [tess, { fullName: 'Tom Arden', phones }, { fullName: 'Ben Osei', emails, poolId }];
    expect(await pool.outcomes(others)).toEqual(others.map(() => 'created'));
  });

  it('blocks their own email under part of their name or a swapped one, and their own phone alone', async () => {
    await erase((await pool.add([{ ...tess, emails, phones }]))[0]);

    const returning = [
      { firstName: 'Tess', emails },
      { fullName: 'Arden', emails },
      { fullName: 'Arden Tess', emails },
      { phones },
      { emails: ['cy@example.com'], phones },
    ];
    expect(await pool.outcomes(returning)).toEqual(returning.map(() => 'blocked'));
    expect(await pool.outcomes([{ firstName: 'Ben', emails }])).toEqual(['created']);
  });

  it('blocks a person known only by a row or only by an email', async () => {
    for (const id of await pool.add([{ ...tess, title: 'Pilot' }, { emails }])) await erase(id);
    expect(
      await pool.outcomes([
        { ...tess, title: 'Pilot' },
        { ...tess, emails },
      ]),
    ).toEqual(['blocked', 'blocked']);
  });

  it('leaves those who shared a mailbox, a name or a file name as they were', async () => {
    const namesake = { ...tess, emails, linkedinUrls: profile('tess-2') };
    const [erased] = await pool.add(
      [{ ...tess, emails, linkedinUrls: profile('tess-1'), resume: resume('resume.txt', 'One') }],
      { label: 'resume.txt' },
    );
    const [other] = await pool.add([{ ...namesake, resume: resume('resume.txt', 'Two') }], {
      label: 'resume.txt',
    });
    await pool.recruiter.post(`/api/candidates/${other}/notes`, {
      text: 'Tess Arden reads tess@example.com',
    });
    await erase(erased);

    expect(await pool.details(other)).toMatchObject({
      latestNote: 'Tess Arden reads tess@example.com',
      sources: [{ label: 'resume.txt' }],
      resumes: [{}],
    });
    expect(await pool.add([{ ...namesake, title: 'Pilot' }, { emails }])).toEqual([other, other]);
  });

  it("takes a referee out of the text of someone else's resume, and out of search", async () => {
    const text = 'Welds pipes.\nReferee: Tess Arden at tess@example.com';
    const [erased, ben] = await pool.add([
      { ...tess, emails },
      { fullName: 'Ben Osei', resume: resume('cv.txt', text) },
    ]);
    await erase(erased);
    expect((await pool.recruiter.get(`/api/candidates/${ben}/resumes`)).json().resumes).toMatchObject([
      { text: 'Welds pipes.\nReferee: [erased] at [erased]' },
    ]);
    const found = async (q) => (await pool.recruiter.get('/api/candidates', { q })).json().total;
    expect([await found('arden'), await found('pipes')]).toEqual([0, 1]);
  });

  it('does not take an everyday word in their slug or file name for a mention', async () => {
    const [erased] = await pool.add([
      { ...tess, linkedinUrls: profile('recruiter'), resume: resume('resume.txt', 'One') },
    ]);
    const [ben] = await pool.add([{ fullName: 'Ben Osei', resume: resume('Ben resume.txt', 'Two') }], {
      label: 'Ben resume.txt',
    });
    await pool.recruiter.post(`/api/candidates/${ben}/notes`, {
      text: 'A recruiter, as is linkedin.com/in/recruiter',
    });
    await erase(erased);
    expect(await pool.details(ben)).toMatchObject({
      latestNote: 'A recruiter, as is linkedin.com/[erased]',
      sources: [{ label: 'Ben resume.txt' }],
    });
  });

  it('does not block a real person because a sample one was erased', async () => {
    await erase((await pool.add([{ ...tess, emails }], { kind: 'sample' }))[0]);
    expect(await pool.outcomes([{ ...tess, emails }])).toEqual(['created']);
  });
});

describe('a later row', () => {
  const [emails, phones] = [['w.turner77@gmail.com'], cell('214-555-0131')];
  const theirNames = [
    'Bill Turner',
    'W. Turner',
    'William Turner Reyes',
    'Turner William',
    'Will Turner-Reyes',
    undefined,
  ];
  const byEmail = (fullName) => ({ fullName, emails: ['wturner77+jobs@googlemail.com'] });
  const byPhone = (fullName) => ({ fullName, phones: cell('(214) 555 0131') });

  async function expectBlocked(drafts) {
    const outcomes = await pool.outcomes(drafts);
    expect(drafts.filter((_, at) => outcomes[at] !== 'blocked')).toEqual([]);
  }

  it('is blocked under any name that could be theirs, in any spelling of the mailbox', async () => {
    await erase((await pool.add([{ fullName: 'William Turner', emails, phones }]))[0]);
    const names = [...theirNames, 'William Reyes', 'Wiliam Turner', 'Turner Bill', 'Billy', 'Уильям Тёрнер'];
    await expectBlocked([...names.map(byEmail), ...names.map(byPhone)]);
  });

  it('is saved without their values under a different name, each time, and says so', async () => {
    await erase(
      (await pool.add([{ fullName: 'William Turner', emails, phones, linkedinUrls: profile('wt-9') }]))[0],
    );
    const csv =
      'name,email,email 2,phone,linkedin\nAna Lim,WTurner77@gmail.com,ana@example.com,214.555.0131,linkedin.com/in/wt-9';
    for (const outcome of ['created', 'merged']) {
      expect(await pool.importFile('a.csv', csv)).toMatchObject({
        [outcome]: 1,
        problems: [{ row: 2, message: expect.stringMatching(/email.*erased.*phone.*erased.*link.*erased/) }],
      });
    }
    expect(await findInDatabase(pool.server.db, ['turner77', '0131"', 'wt-9'])).toEqual([]);
    expect(await pool.search('ana@example.com')).toHaveLength(1);
    expect(
      await pool.outcomes([{ fullName: 'Wei T', linkedinUrls: profile('wt-9') }], { kind: 'vendor' }),
    ).toEqual(['blocked']);

    const [ana] = await pool.ids();
    const edit = await pool.recruiter.patch(`/api/candidates/${ana}`, { addEmails: emails });
    expect([edit.statusCode, edit.json().message]).toEqual([409, expect.stringContaining('erased')]);
  });

  it("keeps a family's mailbox and a switchboard for the others who use them", async () => {
    const family = { emails: ['okafors@example.com'] };
    const at = (extension) => ({
      fullName: 'David Kimm',
      phones: [{ number: `214-555-0100 x${extension}`, kind: 'work' as const }],
    });
    const [john, jane, david] = await pool.add([
      { fullName: 'John Okafor', ...family },
      { fullName: 'Jane Okafor', ...family },
      at(11),
    ]);
    for (const id of [john, david]) await erase(id);

    await expectBlocked([
      { fullName: 'John Okafor', title: 'Cook', ...family },
      { fullName: 'Johnny Okafor', ...family },
      { ...at(11), title: 'Cook' },
    ]);
    const others = await pool.save([
      { fullName: 'Jane Okafor', title: 'Pilot', ...family },
      { fullName: 'Jill Okafor', ...family },
      at(12),
    ]);
    expect(others).toMatchObject([
      { personId: jane, warnings: [] },
      { outcome: 'created', warnings: [] },
      { outcome: 'created', warnings: [] },
    ]);
  });

  it.each([
    ['Mary Okafor', 'jokafor', false],
    ['Jane Smith', 'jokafor', false],
    ['Mary Smith', 'okafors', false],
    ['Mary Smith', 'the.okafor.family', true],
    ['Mary Smith', 'johnandmary.okafor', true],
  ])('leaves %s the mailbox %s@ that she shared with John Okafor', async (fullName, local, doNotContact) => {
    const emails = [`${local}@example.com`];
    const [john, wife] = await pool.add([
      { fullName: 'John Okafor', emails, doNotContact },
      { fullName, emails },
    ]);
    await erase(john);
    expect((await pool.recruiter.get('/api/candidates')).json().candidates).toMatchObject([{ emails }]);
    expect(await pool.save([{ fullName, title: 'Pilot', emails }])).toMatchObject([
      { personId: wife, warnings: [] },
    ]);
    await expectBlocked([{ fullName: 'Johnny Okafor', emails }]);
  });

  it('takes a mailbox that their opt-out withheld off the record of a stranger', async () => {
    const emails = ['william.turner@example.com'];
    const [william, ana] = await pool.add([
      { fullName: 'William Turner', emails, doNotContact: true },
      { fullName: 'Ana Lim', emails },
    ]);
    await erase(william);
    expect([await pool.ids(), await findInDatabase(pool.server.db, emails)]).toEqual([[ana], []]);
  });

  it('is told by the hashes of release 0.1.0 as far as they can tell', async () => {
    const [email, phone] = ['william.turner77@gmail.com', '+12145550131'];
    const keys = [
      ...['turner w', 'william t', 'william', 'turner'].map((name) => `email ${email} ${name}`),
      `mailbox ${email} with no name`,
      `phone ${phone} williamturner`,
      `phone ${phone} and nothing else`,
    ];
    const hashes = keys.map((key) => pool.server.services.secretKey.sign('erased person', key));
    await sql`insert into erased_keys select unnest(${hashes}::text[])`.execute(pool.server.db);

    const alias = (fullName) => ({ fullName, emails: [fullName ? 'williamturner77+cv@gmail.com' : email] });
    await expectBlocked([
      ...theirNames.map(alias),
      { fullName: 'William Reyes', emails: [email] },
      ...theirNames.map(byPhone),
    ]);
    expect(await pool.save([{ fullName: 'Wendy Turner', emails: [email] }])).toMatchObject([
      { outcome: 'created', warnings: [expect.stringContaining('erased')] },
    ]);

    const referred = ['William Turner, ' + email, 'Turner, William: 214-555-0131', 'Wendy Turner, ' + email];
    await pool.add(
      referred.map((line, at) => ({
        fullName: `Ana ${['Lim', 'Roy', 'Voss'][at]}`,
        resume: resume('cv.txt', `Referee: ${line}`),
      })),
    );
    const { rows } =
      await sql`select resume_text as text from sightings where resume_text is not null order by position`.execute(
        pool.server.db,
      );
    expect(rows.map(({ text }) => text)).toEqual([
      'Referee: [erased], [erased]',
      'Referee: [erased]: [erased]',
      'Referee: Wendy Turner, [erased]',
    ]);
  });
});

describe("other people's data", () => {
  const will = {
    fullName: 'Will Young',
    emails: ['will.young@gmail.com'],
    phones: cell('469-555-0142'),
    linkedinUrls: profile('will-young'),
  };

  it('clears their problem rows, redacts a mention and leaves the rest', async () => {
    const [id] = await pool.add([will]);
    const rows = [
      ['"YOUNG, Will",bad,,', null],
      [',WillYoung@gmail.com,bad,', null],
      [',bad,(469) 555-0142,', null],
      ['Tina Young,bad,,will relocate', 'Tina Young,bad,,will relocate'],
      ['Ana Lim,bad,,Referred by Will Young (469.555.0142)', 'Ana Lim,bad,,Referred by [erased] ([erased])'],
    ];
    const csv = ['name,email,phone,summary', ...rows.map(([row]) => row)].join('\n');
    const report = await pool.importFile('From WillYoung_list.csv', csv);
    const namesake = await pool.importFile(
      'b.csv',
      'name,email,fictional\nWill Young,will.young@example.org,yes',
    );
    for (const other of await pool.ids()) {
      const { name } = await pool.details(other);
      if (other !== id && !/Tina|Ana/.test(name))
        await sql`delete from people where id = ${other}`.execute(pool.server.db);
    }
    await erase(id);

    const problemsOf = async ({ id }) => (await pool.recruiter.get(`/api/imports/${id}/problems`)).body;
    const lines = (await problemsOf(report)).trim().split('\r\n').slice(1);
    expect(lines).toEqual(rows.map(([, kept]) => expect.stringContaining(kept ?? 'has been erased.",,,,')));
    expect(await problemsOf(namesake)).toContain('Will Young,will.young@example.org');
    expect((await pool.recruiter.get(`/api/imports/${report.id}`)).json()).toMatchObject({
      name: 'From [erased]_list.csv',
      problemCount: 5,
    });
    expect(await pool.details((await pool.search('lim'))[0])).toMatchObject({
      summary: 'Referred by [erased] ([erased])',
      sources: [{ label: 'From [erased]_list.csv' }],
    });
  });

  it("clears their batch rows, and keeps a namesake's and one that mentions them", async () => {
    const [id] = await pool.add([will]);
    const rows = [
      'W Young,linkedin.com/in/will-young,oboe',
      'Will Young,,viola',
      'Will Young,linkedin.com/in/will-young-2,Will Young is keen',
      'Ana Lim,linkedin.com/in/ana-lim,referred by Will Young',
    ];
    const upload = await pool.recruiter.upload(
      '/api/bulk-leads',
      'a.csv',
      ['Name,LinkedIn,Remark', ...rows].join('\n'),
      { name: 'A', cacheOnly: 'true' },
    );
    const batchId = upload.json().id;
    const batch = pool.server.db.selectFrom('batches').select('status').where('id', '=', batchId);
    await eventually(
      () => batch.executeTakeFirst(),
      ({ status }) => status === 'completed',
    );
    await erase(id);

    const stored = await pool.server.db
      .selectFrom('batchRows')
      .select('cells')
      .where('batchId', '=', batchId)
      .orderBy('position')
      .execute();
    expect(stored.map(({ cells }) => cells && JSON.parse(cells).join())).toEqual([
      null,
      null,
      rows[2],
      'Ana Lim,linkedin.com/in/ana-lim,referred by [erased]',
    ]);
  });

  it('redacts an activity entry in place, and a summary that an edit had replaced stays replaced', async () => {
    const [id, ana] = await pool.add([will, { fullName: 'Ana Lim', summary: 'Trained by Will Young' }]);
    await pool.recruiter.patch(`/api/candidates/${ana}`, { summary: null });
    const context = { firstName: 'Will', lastName: 'Young', to: 'willyoung+a@gmail.com', found: 2 };
    await pool.recruiter.post('/api/log-activity', { task: 'Called Will Young', context });
    await erase(id);

    const entries = await pool.server.db
      .selectFrom('activityLog')
      .selectAll()
      .where('task', 'like', 'Called%')
      .execute();
    expect(entries).toMatchObject([
      {
        task: 'Called [erased]',
        context: { firstName: '[erased]', lastName: '[erased]', to: '[erased]', found: 2 },
      },
    ]);
    expect([
      (await pool.details(ana)).summary,
      await findInDatabase(pool.server.db, ['by will young']),
    ]).toEqual([null, []]);
  });

  it('tells a mention from words that only resemble it', async () => {
    const notes = [
      ['Ask will young about it', 'Ask [erased] about it'],
      ['Young, Will; W. Young; William J. Young', '[erased]; [erased]; [erased]'],
      ['See WillYoungCV.pdf, q=Will%20Young', 'See [erased]CV.pdf, q=[erased]'],
      ["Wíll Yöung's cell is +1 (469) 555–0142.", "[erased]'s cell is [erased]."],
      ['Mail Will.Young+x@googlemail.com.', 'Mail [erased].'],
      ['Tina Young will relocate. Tina Young, Will Smith'],
      ['Will young drivers be insured? They will. Young ones too'],
      ['Will Youngblood, Will Young-Smith, Goodwill Young'],
      ['will.young@example.org, jo.will.young@gmail.com, linkedin.com/in/will-young-2, 972-555-0142'],
    ];
    const [id, ana] = await pool.add([will, { fullName: 'Ana Lim' }]);
    for (const [text] of notes) await pool.recruiter.post(`/api/candidates/${ana}/notes`, { text });
    await erase(id);
    const stored = await pool.server.db.selectFrom('notes').select('text').orderBy('id').execute();
    expect(stored.map(({ text }) => text)).toEqual(notes.map((note) => note.at(-1)));
  });
});
