import { lineIdsOf } from '@sourcedesk/contracts';
import { startMailSink } from '@sourcedesk/tools/simulators/mail/mail-sink';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { sql } from 'kysely';
import { PASSWORD } from '../../app/testing/test-server';
import sharp from 'sharp';
import { ok } from '../../app/testing/ok';
import { eventually } from '../../app/testing/test-server';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { cell, profile, resume, usePool } from '../../pool/people/testing/use-pool';

const sink = useSimulator(startMailSink);
const pool = usePool({ simulators: [sink] });
const open = (path, body) => pool.server.client().post(`/api/open/review${path}`, body);
beforeEach(() => pool.server.db.deleteFrom('attemptCounts').execute());

const addPeople = (...names) => pool.add(names.map((fullName) => ({ fullName })));

const idsMatching = ({ summary, resume }, pattern) =>
  [...summary, ...resume.flatMap(({ heading, lines }) => [heading ?? [], lines].flat())]
    .filter(({ text }) => pattern?.test(text))
    .map(({ id }) => id);

const approvalOf = (text, strike?) => ({
  approval: { fileId: text.fileId, seen: lineIdsOf(text), strike: idsMatching(text, strike) },
});

/** A job with these people submitted, a link, and the calls of both sides. */
async function jobWith(personIds, fields = {}, owner = pool.recruiter) {
  const job = { title: 'Java Developer', client: 'Acme', openings: 5, ...fields };
  const { id } = await ok(owner.post('/api/job-orders', job));
  const path = `/api/job-orders/${id}`;
  const move = (personId, stage) => ok(pool.recruiter.patch(`${path}/candidates/${personId}`, { stage }));
  await ok(pool.recruiter.post(`${path}/candidates`, { personIds }));
  for (const personId of personIds) await move(personId, 'submitted');
  const link = await ok(pool.recruiter.post(`${path}/client-links`, { recipient: 'Dana' }));
  const token = link.url.split('#')[1];
  const shown = async () => (await ok(open('', { token }))).candidates;
  const ids = Object.fromEntries(
    (await ok(owner.get(`${path}/client-preview`))).candidates.map(({ name, id }) => [name, id]),
  );
  const edit = (personId, body) => pool.recruiter.patch(`${path}/submissions/${personId}`, body);
  const text = (personId) => ok(pool.recruiter.get(`${path}/submissions/${personId}/text`));
  return {
    path,
    link,
    token,
    ids,
    move,
    shown,
    names: async () => (await shown()).map(({ name }) => name),
    answer: (name, answer) => open('/decision', { token, id: ids[name], ...answer }),
    edit,
    text,
    approve: async (personId, strike?) => ok(edit(personId, approvalOf(await text(personId), strike))),
    states: async () =>
      (await ok(pool.recruiter.get(`${path}/submissions`))).submissions.map(({ textState }) => textState),
    entry: async () => (await ok(pool.recruiter.get(`${path}/board`))).candidates[0],
    feedback: async () => (await ok(pool.recruiter.get(`${path}/client-feedback`))).feedback,
  };
}

describe('a link', () => {
  it('is stored hashed, expires, and counts only openings by the client', async () => {
    const job = await jobWith(await addPeople('Ana Lim'));
    const listed = async () => (await ok(pool.admin.get(`${job.path}/client-links`))).links[0];
    expect(job.link.url).toMatch(/^http.*\/review#[\w-]{43}$/);
    expect(await findInDatabase(pool.server.db, [job.token])).toEqual([]);
    expect(Math.round((Date.parse(job.link.expiresAt) - Date.now()) / 864e5)).toBe(30);

    await ok(pool.recruiter.post('/api/open/review', { token: job.token }));
    expect(await listed()).toMatchObject({ status: 'active', recipient: 'Dana', lastOpenedAt: null });
    expect((await open('', { token: job.token })).headers['x-robots-tag']).toContain('noindex');
    expect((await listed()).lastOpenedAt).not.toBeNull();
    expect([(await job.entry()).stage, await job.feedback()]).toEqual(['submitted', []]);
  });

  it('gives one 404 however it died', async () => {
    const people = await addPeople('Ana Lim');
    const [revoked, expired, closed, left] = [
      await jobWith(people),
      await jobWith(people),
      await jobWith(people),
      await jobWith(people),
    ];
    await ok(pool.admin.delete(`/api/client-links/${revoked.link.id}`));
    await sql`update client_links set expires_at = now() where id = ${expired.link.id}`.execute(
      pool.server.db,
    );
    await ok(pool.recruiter.patch(closed.path, { status: 'closed' }));
    const leaver = await pool.server.signIn();
    const leaversToken = (await ok(leaver.post(`${left.path}/client-links`, {}))).url.split('#')[1];
    await ok(pool.admin.post(`/api/users/${leaver.user.id}/deactivate`));

    const answers = new Set();
    for (const token of [revoked.token, expired.token, closed.token, leaversToken, 'unknown', '']) {
      for (const path of ['', '/decision', '/resume']) {
        const { statusCode, body } = await open(path, { token, id: closed.ids['Ana Lim'], decision: 'pass' });
        answers.add(`${statusCode} ${body}`);
      }
    }
    expect([...answers]).toEqual([expect.stringMatching(/^404 /)]);
    expect(await left.names()).toEqual(['Ana Lim']);
    expect((await pool.recruiter.post(`${closed.path}/client-links`, {})).statusCode).toBe(409);
  });

  it("outlives its maker's change of password, but not an admin's reset", async () => {
    const [job, maker] = [await jobWith(await addPeople('Ana Lim')), await pool.server.signIn()];
    const token = (await ok(maker.post(`${job.path}/client-links`, {}))).url.split('#')[1];
    const password = 'a new password';
    await ok(maker.post('/api/password', { currentPassword: PASSWORD, password }));
    expect((await open('', { token })).statusCode).toBe(200);
    const { url } = await ok(pool.admin.post(`/api/users/${maker.user.id}/link`));
    await ok(pool.admin.post('/api/open/set-password', { token: url.split('#')[1], password }));
    expect((await open('', { token })).statusCode).toBe(404);
  });

  it("ends when the job goes to another client, and not when the client's name is respelled", async () => {
    const job = await jobWith(await addPeople('Ana Lim'));
    await ok(pool.recruiter.patch(job.path, { client: 'ACME', title: 'Kotlin Developer' }));
    expect(await job.names()).toEqual(['Ana Lim']);
    await ok(pool.recruiter.patch(job.path, { client: 'Globex' }));
    expect((await open('', { token: job.token })).statusCode).toBe(404);
  });

  it("shows a job's next client none of the last one's answers", async () => {
    const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
    const job = await jobWith([ana, ben]);
    await ok(job.answer('Ana Lim', { decision: 'pass' }));
    await ok(job.answer('Ben Osei', { decision: 'interview' }));
    const statuses = async () =>
      (await ok(pool.recruiter.get(`${job.path}/client-preview`))).candidates.map(
        ({ name, status }) => `${name} ${status}`,
      );
    await ok(pool.recruiter.patch(job.path, { client: 'Globex' }));
    expect(await statuses()).toEqual(['Ben Osei waiting']);
    await ok(pool.recruiter.patch(job.path, { client: 'Acme' }));
    expect(await statuses()).toEqual(['Ana Lim passed', 'Ben Osei interview']);

    await ok(pool.recruiter.patch(job.path, { client: 'Globex' }));
    const token = (await ok(pool.recruiter.post(`${job.path}/client-links`, {}))).url.split('#')[1];
    await ok(open('/decision', { token, id: job.ids['Ben Osei'], decision: 'interview' }));
    await job.move(ana, 'interview');
    expect(await statuses()).toEqual(['Ana Lim interview', 'Ben Osei interview']);
  });

  it('limits dead tokens by network and answers by link, and neither stops the client reading', async () => {
    const job = await jobWith(await addPeople('Ana Lim'));
    for (let count = 0; count < 30; count++) await open('', { token: 'mistyped' });
    expect((await open('', { token: 'mistyped' })).statusCode).toBe(429);
    for (let count = 0; count < 60; count++) await ok(job.answer('Ana Lim', { comment: 'Good' }));
    expect((await job.answer('Ana Lim', { comment: 'Good' })).statusCode).toBe(429);
    expect(await job.names()).toEqual(['Ana Lim']);
  });
});

describe('what the client sees', () => {
  it('is only those who stand submitted in this job, under ids that work nowhere else', async () => {
    const names = ['Ana Lim', 'Ben Osei', 'Cy Marsh', 'Di Novak', 'Eli Roth', 'Flo Tran', 'Gus Vega'];
    const people = await addPeople(...names);
    const [ana, ben, cy, di, eli, flo, gus] = people;
    const [job, other] = [await jobWith(people), await jobWith([ana])];
    await job.move(ben, 'offer');
    await job.move(cy, 'screened');
    for (const [personId, by] of [
      [di, 'us'],
      [gus, 'client'],
    ]) {
      const rejection = { personIds: [personId], by, reason: 'rate', note: 'Too dear' };
      await ok(pool.recruiter.post(`${job.path}/rejections`, rejection));
    }
    await ok(pool.recruiter.put(`/api/candidates/${eli}/do-not-contact`, { doNotContact: true }));
    await ok(pool.admin.delete(`/api/candidates/${flo}`));

    expect((await job.shown()).map(({ name, status }) => [name, status])).toEqual([
      ['Ana Lim', 'waiting'],
      ['Ben Osei', 'offer'],
      ['Gus Vega', 'passed'],
    ]);
    expect(JSON.stringify(await job.shown())).not.toContain('Too dear');
    const hidden = names.slice(2, 6).map((name) => job.ids[name]);
    for (const id of [...hidden, other.ids['Ana Lim'], ana, String(ana)])
      expect((await open('/decision', { token: job.token, id, decision: 'pass' })).statusCode).toBe(404);
  });

  it('has no contact, note or pay in any field, and is what the preview shows', async () => {
    const said = 'see ana@ example .com, 214|555|O199, 165k+, linkedin.com/in/ana-lim-77, $65/hr';
    const text = `Ana Lim\n${said}\n\nEXPERIENCE\nBuilt ASP.NET services, 2016 - 2021; ${said}\n\nREFERENCES\nBob Ray, +44 20 7946 0958`;
    const [ana] = await pool.add([
      {
        fullName: 'Ana Lim',
        emails: ['ana@example.com'],
        phones: cell('214-555-0142'),
        linkedinUrls: profile('ana-lim-77'),
        rate: '$71/hr',
        title: `Engineer ${said}`,
        company: `Northwind ${said}`,
        location: '4821 Elm Street, Dallas, TX',
        summary: `${said}. Happy at 71.`,
        skills: ['Node.js', 'ana@example.com'],
        jobs: [
          { title: `Lead ${said}`, employer: `Contoso ${said}`, start: '2016', end: said, current: false },
        ],
        education: [{ school: `State ${said}`, degree: `BS ${said}` }],
        resume: resume('ana@example.com.txt', text),
      },
    ]);
    await ok(pool.recruiter.post(`/api/candidates/${ana}/notes`, { text: 'Grumpy on Mondays' }));
    const job = await jobWith([ana], {
      title: 'Java Developer $65/hr',
      payRate: '58',
      description: 'Margin is thin',
    });
    await ok(pool.recruiter.put(`${job.path}/candidates/${ana}/terms`, { payRate: '61.25' }));
    await ok(job.edit(ana, { writeUp: `Strong lead, fine with $58; we agreed 61.25; ${said}` }));
    await job.approve(ana);

    const review = await ok(open('', { token: job.token }));
    expect(await ok(pool.recruiter.get(`${job.path}/client-preview`))).toEqual(review);
    const bytes = JSON.stringify(review).replace(review.candidates[0].id, '');
    expect(bytes).not.toMatch(/@|example|555|7946|linkedin|77|65|58|61|71|Elm|Grumpy|Margin|Bob/);
    for (const kept of ['Strong lead', 'ASP.NET', 'Node.js', '2016 - 2021', 'Contoso', 'Dallas'])
      expect(bytes).toContain(kept);
  });

  it('includes the original only while it is attached and is theirs', async () => {
    const [ana, twin] = await pool.add([
      { fullName: 'Ana Lim' },
      { fullName: 'Anna Lym', resume: resume('anna@example.com.txt', 'Call 214-555-0142') },
    ]);
    const attachedFileId = (await pool.details(twin)).resumeFileId;
    const job = await jobWith([ana]);
    const download = () => open('/resume', { token: job.token, id: job.ids['Ana Lim'] });
    expect((await job.edit(ana, { attachedFileId })).statusCode).toBe(400);

    const { mergeId } = await ok(
      pool.recruiter.post('/api/duplicates/merge', { personId: ana, otherId: twin }),
    );
    expect((await download()).statusCode).toBe(404);
    await ok(job.edit(ana, { attachedFileId }));
    const { body, headers } = await download();
    expect(body).toBe('Call 214-555-0142');
    expect(headers['content-disposition']).toMatch(/^attachment; filename="\w+ \w+ resume\.txt"$/);

    await ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`));
    expect([(await download()).statusCode, (await job.shown())[0].fileName]).toEqual([404, null]);
  });

  it('sends a cleaned copy of an attached resume that names someone who was erased', async () => {
    const [ana, referee] = await pool.add([
      {
        fullName: 'Ana Lim',
        resume: { ...resume('cv.pdf', 'Ask Tess Arden'), contentType: 'application/pdf' },
      },
      { fullName: 'Tess Arden' },
    ]);
    const job = await jobWith([ana]);
    await ok(pool.admin.delete(`/api/candidates/${referee}`));
    const [{ newestResume }] = (await ok(pool.recruiter.get(`${job.path}/submissions`))).submissions;
    expect(newestResume.cleanedBecause).toBe('erased');
    await ok(job.edit(ana, { attachedFileId: newestResume.id }));

    const { body } = await open('/resume', { token: job.token, id: job.ids['Ana Lim'] });
    expect(body).toMatch(/^Cleaned copy: .*\n\nAsk \[erased\]\n$/);
    expect((await job.shown())[0].fileName).toBe('Ana Lim resume (cleaned copy).txt');
  });

  it("has the agency's name, and its logo as a PNG", async () => {
    const job = await jobWith(await addPeople('Ana Lim'));
    const save = (bytes) =>
      pool.admin.put('/api/settings/agency', {
        name: 'Harbour',
        logo: `data:image/png;base64,${bytes.toString('base64')}`,
      });
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    expect((await save(svg)).json().message).toBe('Logo must be a PNG, JPEG or WebP picture.');
    await ok(
      save(
        await sharp({ create: { width: 2400, height: 400, channels: 3, background: 'teal' } })
          .jpeg()
          .toBuffer(),
      ),
    );

    const { agency } = await ok(open('', { token: job.token }));
    expect(agency.name).toBe('Harbour');
    expect(await sharp(Buffer.from(agency.logo.split(',')[1], 'base64')).metadata()).toMatchObject({
      format: 'png',
      width: 600,
    });
  });
});

describe("a person's own text", () => {
  const HANDLE = 'Known online as quietfox';
  const PAY = 'Looking to manage a budget of $140,000';
  const SLIPS = /quietfox|140,000/;
  const SUMMARY = ['Builds payment systems and is', HANDLE];
  const cv = (...more) =>
    [
      'Ana Lim',
      'SUMMARY',
      ...SUMMARY,
      '',
      'EXPERIENCE',
      '• Led the ledger rewrite',
      `• ${PAY}`,
      ...more,
    ].join('\n');
  const ANA = {
    fullName: 'Ana Lim',
    emails: ['ana@example.com'],
    title: 'Engineer',
    summary: SUMMARY.join(' '),
    resume: resume('ana.txt', cv()),
  };
  const CLEAN = {
    summary: 'Builds payment systems and is',
    resume: [
      { heading: 'SUMMARY', lines: ['Builds payment systems and is'] },
      { heading: 'EXPERIENCE', lines: ['• Led the ledger rewrite'] },
    ],
  };
  const NOTHING = { summary: null, resume: [] };
  const bytesOf = async ({ token }) => (await open('', { token })).body;
  const textsOf = async (job) => (await job.shown()).map(({ summary, resume }) => ({ summary, resume }));
  const merge = (personId, otherId) =>
    ok(pool.recruiter.post('/api/duplicates/merge', { personId, otherId }));

  it('is in no byte before approval, and a struck line in none after', async () => {
    const [ana, ben] = await pool.add([ANA, { fullName: 'Ben Osei' }]);
    const job = await jobWith([ana, ben]);
    expect((await job.shown())[0]).toMatchObject({ title: 'Engineer', ...NOTHING });
    expect(await bytesOf(job)).not.toMatch(SLIPS);
    expect(await job.states()).toEqual(['unchecked', 'none']);

    // The rules let both through.
    await job.approve(ana);
    for (const slip of [HANDLE, PAY]) expect(await bytesOf(job)).toContain(slip);

    // The summary repeats the resume, so its handle is one line to strike.
    expect(idsMatching(await job.text(ana), SLIPS)).toHaveLength(2);
    await job.approve(ana, SLIPS);
    expect(await bytesOf(job)).not.toMatch(SLIPS);
    expect(await textsOf(job)).toEqual([CLEAN, NOTHING]);
    expect(await ok(pool.recruiter.get(`${job.path}/client-preview`))).toEqual(
      JSON.parse(await bytesOf(job)),
    );
    expect(await job.states()).toEqual(['shown', 'none']);
    expect(await textsOf(await jobWith([ana]))).toEqual([NOTHING]);

    await job.approve(ana, /EXPERIENCE/);
    expect((await job.shown())[0].resume[1]).toEqual({ heading: '', lines: ['• Led the ledger rewrite'] });
    await job.approve(ana, /./);
    expect([await textsOf(job), await job.states()]).toEqual([
      [NOTHING, NOTHING],
      ['struck', 'none'],
    ]);
  });

  it('takes along a skill or employer that stands only in a struck line', async () => {
    const jobs = [{ title: 'Clerk', employer: 'Birch Bank', current: true }];
    const text = cv('Clerk, Birch Bank', 'SKILLS', 'Ledger, quietfox', 'Java');
    const [ana] = await pool.add([
      { ...ANA, jobs, skills: ['Ledger', 'QuietFox', 'Java', 'SQL'], resume: resume('ana.txt', text) },
    ]);
    const job = await jobWith([ana]);
    await job.approve(ana, /quietfox|Birch/);
    expect((await job.shown())[0]).toMatchObject({ skills: ['Ledger', 'Java', 'SQL'], jobs: [] });
    expect(await bytesOf(job)).not.toMatch(/quietfox|Birch/i);
    await job.approve(ana, /./);
    expect((await job.shown())[0]).toMatchObject({ skills: ['SQL'], jobs: [], ...NOTHING });

    // The record keeps the skills and jobs of every resume.
    await job.approve(ana, /quietfox|Birch/);
    await pool.add([
      { ...ANA, summary: 'Leads a team', resume: resume('new.txt', 'Ana Lim\nSKILLS\nJava, Go') },
    ]);
    await job.approve(ana);
    expect(await bytesOf(job)).toContain('Java, Go');
    expect(await bytesOf(job)).not.toMatch(/quietfox|Birch/i);
  });

  it('is struck by the sentence in a summary that is not from the resume', async () => {
    const [ana] = await pool.add([
      { fullName: 'Ana Lim', summary: `Builds ledgers. ${HANDLE}. Likes Node.js.` },
    ]);
    const job = await jobWith([ana]);
    await job.approve(ana, SLIPS);
    expect(await textsOf(job)).toEqual([{ summary: 'Builds ledgers. Likes Node.js.', resume: [] }]);
  });

  it('stays as approved when a newer resume comes, even while the recruiter reads', async () => {
    const [ana] = await pool.add([ANA]);
    const job = await jobWith([ana]);
    const read = await job.text(ana);
    await pool.add([{ ...ANA, summary: 'Now a manager.', resume: resume('new.txt', cv('• Hired a team')) }]);
    await ok(job.edit(ana, approvalOf(read, SLIPS)));
    expect([await textsOf(job), await job.states()]).toEqual([[CLEAN], ['changed']]);

    const newer = await job.text(ana);
    expect(newer.added).toEqual(idsMatching(newer, /manager|Hired/));
    expect(newer.struck).toEqual(idsMatching(newer, SLIPS));
    await job.approve(ana);
    expect(await job.states()).toEqual(['shown']);
    expect(await bytesOf(job)).toMatch(/Now a manager.*Hired a team/);
    expect(await bytesOf(job)).not.toMatch(SLIPS);
  });

  it("drops a line that reads differently since, and the person's own when they are marked Do not contact", async () => {
    const [ana, tess] = await pool.add([
      { ...ANA, resume: resume('ana.txt', cv('• Reported to Tess Arden')) },
      { fullName: 'Tess Arden' },
    ]);
    const job = await jobWith([ana]);
    await job.approve(ana, SLIPS);
    await ok(pool.admin.delete(`/api/candidates/${tess}`));
    expect([await textsOf(job), await job.states()]).toEqual([[CLEAN], ['changed']]);

    await ok(pool.recruiter.put(`/api/candidates/${ana}/do-not-contact`, { doNotContact: true }));
    expect(await job.text(ana)).toEqual({
      isWithheld: true,
      fileId: null,
      summary: [],
      resume: [],
      struck: [],
      added: [],
    });
    expect([await job.shown(), await job.states()]).toEqual([[], ['none']]);
  });

  it('keeps the strikes of two recruiters who approve at once, until one is lifted', async () => {
    const [ana] = await pool.add([ANA]);
    const job = await jobWith([ana]);
    const read = await job.text(ana);
    await Promise.all([
      ok(job.edit(ana, approvalOf(read, /quietfox/))),
      ok(pool.admin.patch(`${job.path}/submissions/${ana}`, approvalOf(read, /budget/))),
    ]);
    expect(await textsOf(job)).toEqual([CLEAN]);
    await ok(
      job.edit(ana, { approval: { ...approvalOf(read).approval, lift: idsMatching(read, /budget/) } }),
    );
    expect((await bytesOf(job)).match(new RegExp(SLIPS, 'g'))).toEqual(['140,000']);
  });

  it('is shown only while the resume is theirs', async () => {
    const [ben, ana] = await pool.add([{ fullName: 'Ben Osei' }, ANA]);
    const job = await jobWith([ben]);
    expect((await pool.recruiter.get(`${job.path}/submissions/${ana}/text`)).statusCode).toBe(404);
    const { mergeId } = await merge(ben, ana);
    const approval = approvalOf(await job.text(ben), SLIPS);
    await ok(job.edit(ben, approval));
    expect(await bytesOf(job)).toContain('ledger rewrite');

    await ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`));
    expect([await textsOf(job), await job.states()]).toEqual([[NOTHING], ['none']]);
    expect((await job.edit(ben, approval)).statusCode).toBe(409);
  });

  it('follows a merge, keeps a later strike through its undoing, and is in the download until erased', async () => {
    const [twin, ana] = await pool.add([{ fullName: 'Anna Lym' }, ANA]);
    const job = await jobWith([twin, ana]);
    await ok(job.edit(twin, { writeUp: 'Calm' }));
    await job.approve(ana, /quietfox/);
    const { mergeId } = await merge(twin, ana);
    expect((await bytesOf(job)).match(new RegExp(SLIPS, 'g'))).toEqual(['140,000']);
    await job.approve(twin, /budget/);
    await ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`));
    expect(await textsOf(job)).toEqual([NOTHING, CLEAN]);

    const { fileId } = await job.text(ana);
    expect((await ok(pool.admin.get(`/api/candidates/${ana}/data`))).submissions).toMatchObject([
      { approvedFileId: fileId, linesStruck: 2 },
    ]);
    await ok(pool.admin.delete(`/api/candidates/${ana}`));
    expect(await findInDatabase(pool.server.db, ['quietfox', fileId])).toEqual([]);
  });
});

describe("the client's answer", () => {
  it('reaches the pipeline, the timeline and the owner once, however often it is sent', async () => {
    const [ana] = await addPeople('Ana Quist');
    const owner = await pool.server.signIn();
    const job = await jobWith([ana], {}, owner);
    const answer = () => ok(job.answer('Ana Quist', { decision: 'interview', comment: '<b>Tuesday</b>?' }));
    await Promise.all([answer(), answer()]);

    expect((await job.entry()).stage).toBe('interview');
    const { events } = await ok(owner.get(`/api/candidates/${ana}/timeline`));
    expect(events.filter(({ kind }) => kind === 'client-feedback')).toMatchObject([
      { by: 'Dana', text: 'Asked to interview Ana Quist for Java Developer\n<b>Tuesday</b>?' },
    ]);
    const mails = await eventually(
      async () => sink.received().filter(({ to }) => to[0] === owner.user.email),
      ({ length }) => length > 0,
    );
    expect(mails).toMatchObject([
      {
        subject: 'Dana: Asked to interview Ana Quist for Java Developer',
        text: expect.stringContaining('> <b>Tuesday</b>?'),
      },
    ]);

    const unseen = async (user) =>
      (await ok(user.get('/api/client-feedback/new'))).feedback.map(({ id }) => id);
    const ids = await unseen(owner);
    await ok(pool.recruiter.post('/api/client-feedback/seen', { ids }));
    expect([await unseen(owner), await unseen(pool.recruiter)]).toEqual([[expect.any(Number)], []]);
    await ok(owner.post('/api/client-feedback/seen', { ids }));
    expect(await unseen(owner)).toEqual([]);

    await ok(pool.admin.post(`/api/users/${owner.user.id}/deactivate`));
    await ok(job.answer('Ana Quist', { comment: 'Anyone there?' }));
    expect(await unseen(pool.recruiter)).toHaveLength(1);
  });

  it('can be changed, and moves nobody backwards or out of a placement', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    const after = (answer) => ok(job.answer('Ana Lim', answer)).then(job.entry);
    expect((await job.answer('Ana Lim', { comment: ' ' })).json().message).toBe(
      'Choose a decision or write a comment.',
    );
    expect(await after({ comment: 'Hm' })).toMatchObject({ stage: 'submitted', rejection: null });
    expect(await after({ decision: 'pass', comment: 'Too junior' })).toMatchObject({
      stage: 'submitted',
      rejection: { by: 'client', note: 'Too junior' },
    });
    expect(await after({ decision: 'interview' })).toMatchObject({ stage: 'interview', rejection: null });
    await job.move(ana, 'offer');
    await after({ decision: 'pass' });
    expect(await after({ decision: 'interview' })).toMatchObject({ stage: 'offer', rejection: null });
    await job.move(ana, 'placed');
    for (const decision of ['pass', 'interview'])
      expect(await after({ decision })).toMatchObject({ stage: 'placed', rejection: null });
  });

  it("shows a link only its own comments, and names a recruiter who answers in the client's place", async () => {
    const job = await jobWith(await addPeople('Ana Lim'));
    const token = (await ok(pool.recruiter.post(`${job.path}/client-links`, {}))).url.split('#')[1];
    await ok(job.answer('Ana Lim', { comment: 'Mine' }));
    await ok(
      pool.recruiter.post('/api/open/review/decision', {
        token,
        id: job.ids['Ana Lim'],
        comment: 'By phone',
      }),
    );
    expect((await job.shown())[0].comments).toMatchObject([{ text: 'Mine' }]);
    expect((await job.feedback()).map(({ author }) => author)).toEqual([
      `${pool.recruiter.user.first_name}, for the client`,
      'Dana',
    ]);
  });
});

it('remembers that the client saw someone whose submission was undone, and only then', async () => {
  const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
  const job = await jobWith(await addPeople('Cy Marsh'));
  const post = (path, body) => ok(pool.recruiter.post(`${job.path}/${path}`, body));
  const personIds = [ana, ben];
  await post('candidates', { personIds });
  const seen = await job.move(ana, 'submitted');
  await job.shown();
  const unseen = await job.move(ben, 'submitted');
  await post('undo', { eventIds: [...seen.eventIds, ...unseen.eventIds] });

  expect((await post('move-check', { personIds, stage: 'submitted' })).warnings).toMatchObject([
    { name: 'Ana Lim', reason: expect.stringMatching(/^Already submitted to this client/) },
  ]);
  expect(await post('removals', { personIds })).toMatchObject({ changed: 1, skipped: [{ name: 'Ana Lim' }] });
});

it("refuses to overwrite a colleague's write-up unseen", async () => {
  const [ana] = await addPeople('Ana Lim');
  const job = await jobWith([ana]);
  await ok(job.edit(ana, { writeUp: 'First', previousWriteUp: '' }));
  expect((await job.edit(ana, { writeUp: 'Second', previousWriteUp: '' })).statusCode).toBe(409);
  await ok(job.edit(ana, { attachedFileId: null }));
  expect((await job.shown())[0].writeUp).toBe('First');
});

it('takes write-ups and answers through merge, undo, download and erase', async () => {
  const [ana, zora] = await addPeople('Ana Lim', 'Zora Quillfeather');
  const job = await jobWith([ana, zora]);
  await ok(job.edit(ana, { writeUp: 'Calm' }));
  await ok(job.edit(zora, { writeUp: 'Sharp' }));
  await ok(job.answer('Zora Quillfeather', { comment: 'Impressive' }));
  await ok(job.answer('Ana Lim', { comment: 'Not as good as Zora Quillfeather' }));
  const state = async () => (await job.shown()).map(({ writeUp, comments }) => [writeUp, comments.length]);

  const { mergeId } = await ok(
    pool.recruiter.post('/api/duplicates/merge', { personId: ana, otherId: zora }),
  );
  expect(await state()).toEqual([['Calm\n\nSharp', 2]]);
  await ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`));
  expect(await state()).toEqual([
    ['Calm', 1],
    ['Sharp', 1],
  ]);

  expect(await ok(pool.admin.get(`/api/candidates/${zora}/data`))).toMatchObject({
    submissions: [{ writeUp: 'Sharp' }],
    clientFeedback: [{ comment: 'Impressive' }],
  });
  await ok(pool.admin.delete(`/api/candidates/${zora}`));
  expect(await findInDatabase(pool.server.db, ['Quillfeather', 'Sharp', 'Impressive'])).toEqual([]);
});

it("ticks a user's checklist from their own work, and remembers that they dismissed it", async () => {
  const sam = await pool.server.signIn();
  const checklist = (user = sam) => ok(user.get('/api/checklist'));
  const [ana] = await addPeople('Ana Lim');
  await jobWith([ana]);
  expect(await checklist()).toEqual({ isDismissed: false, done: ['people'], jobOrderId: null });

  const job = await jobWith([ana], {}, sam);
  expect((await checklist()).done).toEqual(['people', 'job', 'shortlist', 'submit']);
  await ok(sam.post(`/api/candidates/${ana}/calls`, { outcome: 'spoke' }));
  await ok(job.answer('Ana Lim', { decision: 'interview' }));
  await job.move(ana, 'placed');
  const { done, jobOrderId } = await ok(sam.patch('/api/checklist', { hasSeenOutcomes: true }));
  expect(done).toEqual(['people', 'job', 'shortlist', 'call', 'submit', 'answer', 'place', 'report']);
  expect(job.path).toBe(`/api/job-orders/${jobOrderId}`);

  await ok(sam.patch('/api/checklist', { isDismissed: true }));
  expect([(await checklist()).isDismissed, (await checklist(pool.admin)).isDismissed]).toEqual([true, false]);
});
