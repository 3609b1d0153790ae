import { loadPeople } from './load-people';
import { deleteSamplePeople } from './sample-people';
import { cell, profile, resume, usePool } from './testing/use-pool';

const pool = usePool();
const emails = ['ana@example.com'];
const phones = cell('214-555-0101');
const ana = { fullName: 'Ana Lim' };
const member = profile('ACoAAAAABNIBZmljdGlvbmFsLXBlcnNvbi0wMDE');

describe('a scan', () => {
  const scan = { ...ana, linkedinUrls: ['linkedin.com/in/ana-iim'], ocrFields: ['linkedinUrls'] };
  const confirm = (id, edit) => pool.recruiter.patch(`/api/candidates/${id}`, edit);

  it('does not put its link before a typed member link', async () => {
    const [id] = await pool.add([{ ...ana, emails, linkedinUrls: member }]);
    const { linkedinUrl } = await pool.details(id);
    await pool.add([{ ...scan, emails }]);
    expect([await pool.ids(), (await pool.details(id)).linkedinUrl]).toEqual([[id], linkedinUrl]);
  });

  it('can be confirmed though its link is withheld', async () => {
    await pool.add([{ fullName: 'Bo Ek', linkedinUrls: scan.linkedinUrls, doNotContact: true }]);
    const [id] = await pool.add([scan]);
    await confirm(id, { name: 'Ana Lim' });
    expect(await pool.details(id)).toMatchObject({
      doNotContact: false,
      linkedinUrl: null,
      hasUncheckedScan: false,
    });
  });

  it("is not confirmed as someone who was erased, even by their office's number", async () => {
    const office = [{ number: '214-555-0100', kind: 'work' }];
    const [erased] = await pool.add([
      { ...ana, emails, phones: office },
      { fullName: 'Bo Ek', phones: office },
    ]);
    await pool.admin.delete(`/api/candidates/${erased}`);
    const [id] = await pool.add([{ fullName: 'Aua Wirn', ocrFields: [] }]);
    for (const contact of [{ addPhones: office }, { addEmails: emails }]) {
      const refused = await confirm(id, { name: 'Ana Lim', ...contact });
      expect([refused.statusCode, refused.json().message]).toEqual([
        409,
        expect.stringContaining('erase this record'),
      ]);
    }
  });
});

describe('what is kept', () => {
  it.each([{ ...ana, company: 'Birch' }, { ...ana, emails: ['jobs@example.com'] }, { phones }])(
    'marks the person when their row comes again with an opt-out: %j',
    async (row) => {
      const [id, namesake] = await pool.add([row, { ...ana, company: 'Cedar' }]);
      expect(await pool.add([{ ...row, doNotContact: true }])).toEqual([id]);
      const people = await loadPeople(pool.server.db, await pool.ids());
      expect(people.map((person) => [person.id, person.doNotContact])).toEqual([
        [id, true],
        [namesake, false],
      ]);
    },
  );

  it.each(['NULL', 'a "b" \\ {c,d} \\"', 'one\ntwo\u0001 😀'])('keeps the text %j as it is', async (text) => {
    const [id] = await pool.add([{ ...ana, summary: text, skills: [text] }]);
    expect(await pool.details(id)).toMatchObject({ summary: text, skills: [text], title: null });
  });

  it("keeps a phone's extension beside the number, and matches on the number alone", async () => {
    await pool.importFile(
      'a.csv',
      'Name,Phone\nAna Lim,214-555-0101\nAna Lim,214-555-0101 x12\nBo Ek,214-555-0101 x12',
    );
    const [id, colleague, ...others] = await pool.ids();
    expect(others).toEqual([]);
    expect((await pool.details(id)).phones).toMatchObject([{ number: '+12145550101', extension: '12' }]);
    expect((await pool.recruiter.get('/api/candidates')).json().candidates).toMatchObject([
      { id: colleague, phoneNumbers: ['+12145550101'] },
      { id, phoneNumbers: ['+12145550101'] },
    ]);

    await pool.add([{ ...ana, poolId: id, phones: cell('+12145550101 ext. 34') }]);
    expect((await pool.details(id)).phones).toMatchObject([{ number: '+12145550101', extension: '34' }]);
  });

  it('keeps every value through a merge, with its source, and earlier jobs searchable', async () => {
    const [id] = await pool.add(
      [
        {
          fullName: 'ANA LIM, PMP',
          title: 'Nurse',
          company: 'Oldco',
          location: 'Dallas, TX',
          emails,
          skills: ['Triage'],
        },
      ],
      { label: 'old.csv' },
    );
    await pool.add(
      [
        {
          ...ana,
          title: 'Pilot',
          company: 'Newco',
          emails: [...emails, 'lim@example.com'],
          phones,
          skills: ['triage', 'Radio'],
        },
      ],
      { label: 'new.csv' },
    );

    const details = await pool.details(id);
    expect(details).toMatchObject({
      name: 'Ana Lim',
      title: 'Pilot',
      location: 'Dallas, TX',
      skills: ['Triage', 'Radio'],
      activeAt: null,
      emails: [
        { address: 'ana@example.com', source: 'old.csv' },
        { address: 'lim@example.com', source: 'new.csv' },
      ],
      phones: [{ number: '+12145550101', kind: 'cell', source: 'new.csv' }],
      sources: [{ label: 'new.csv' }, { label: 'old.csv' }],
    });
    expect(details.otherValues.map(({ value }) => value).sort()).toEqual(['ANA LIM, PMP', 'Nurse', 'Oldco']);
    expect(await pool.search('title:nurse company:oldco title:pilot')).toEqual([id]);

    await pool.add([
      {
        fullName: 'ANA LIM, PMP',
        title: 'Nurse',
        company: 'Oldco',
        location: 'Dallas, TX',
        emails,
        skills: ['Triage'],
      },
    ]);
    expect(await pool.details(id)).toEqual(details);
  });

  it('skips a row that identifies nobody, and warns of bad values without quoting them', async () => {
    expect(
      await pool.save([
        { fullName: 'LinkedIn Member', title: 'Pilot' },
        { ...ana, emails: ['ana-at-home'], title: 'a\0b\ud800'.repeat(400) },
      ]),
    ).toEqual([
      { outcome: 'skipped', reason: expect.stringContaining('no name, email address') },
      {
        outcome: 'created',
        personId: expect.any(Number),
        warnings: [
          'An email address was left out because it is not valid.',
          'The title was cut to 500 characters.',
        ],
      },
    ]);
  });

  it("takes a phone's country from the person's place, whichever source gave that", async () => {
    const [id] = await pool.add([
      { ...ana, emails, location: 'Pune, India', phones: cell('098765 43210') },
      { ...ana, emails, phones: [...cell('98765 43210'), ...cell('91234 56780')] },
    ]);
    expect((await pool.details(id)).phones.map(({ number }) => number)).toEqual([
      '+919876543210',
      '+919123456780',
    ]);
  });

  it('reads a phone by a country that the gazetteer does not cover', async () => {
    const [id] = await pool.add([
      { ...ana, location: 'Leeds, United Kingdom', phones: cell('0113 496 0123') },
    ]);
    expect((await pool.details(id)).phones).toMatchObject([{ number: '+441134960123' }]);
  });

  it('stores a resume once, and dates the person by it only when no source gave a date', async () => {
    const [id] = await pool.add([{ ...ana, emails, resume: resume('ana.txt', 'Kubernetes') }]);
    await pool.add([{ ...ana, emails, resume: resume('copy.txt', 'Kubernetes') }]);
    const { resumes, activeAt } = await pool.details(id);
    expect(resumes).toMatchObject([{ name: 'ana.txt', uploadedAt: activeAt }]);
    expect(
      (
        await pool.server
          .client()
          .get(
            resumes[0].path.split('?')[0],
            Object.fromEntries(new URLSearchParams(resumes[0].path.split('?')[1])),
          )
      ).body,
    ).toBe('Kubernetes');

    await pool.add([{ ...ana, emails, activeAt: new Date('2020-02-03') }]);
    expect((await pool.details(id)).activeAt).toBe('2020-02-03T00:00:00.000Z');
    expect(await pool.search('kubernetes')).toEqual([id]);
  });

  it('loads people in the order asked for, leaving out the missing', async () => {
    const [a, b] = await pool.add([ana, { fullName: 'Ben Osei' }]);
    expect((await loadPeople(pool.server.db, [b, b + 99, a])).map(({ name }) => name)).toEqual([
      'Ben Osei',
      'Ana Lim',
    ]);
  });

  it('keeps sample people apart from real ones, and removes them with their resumes', async () => {
    const [sample] = await pool.add([{ ...ana, emails, resume: resume('ana.txt', 'Fiction') }], {
      kind: 'sample',
    });
    const [real] = await pool.add([{ ...ana, emails }]);
    expect((await pool.details(real)).possibleDuplicates).toEqual([]);
    expect(
      (await pool.recruiter.post('/api/duplicates/merge', { personId: real, otherId: sample })).statusCode,
    ).toBe(409);

    expect(await pool.server.db.transaction().execute(deleteSamplePeople)).toBe(1);
    expect(await pool.ids()).toEqual([real]);
    expect(await pool.server.db.selectFrom('files').select('id').execute()).toEqual([]);
  });
});

describe('rows of our own export', () => {
  it.each(['csv', 'xlsx'])('changes and adds nobody when the %s is imported again', async (format) => {
    await pool.add([
      {
        fullName: 'Dr. Joost van der Berg',
        title: '=SUM(1)',
        emails,
        phones: [{ number: '555 0101', kind: 'home' }],
        skills: ['Sales, B2B', 'A; B', 'CI/CD'],
        summary: 'Not exported',
      },
      {
        fullName: 'Mary Jo Anne Hale Jr.',
        location: 'Pune, India',
        phones: cell('98765 43210'),
        linkedinUrls: [...profile('ren%C3%A9e'), ...member],
      },
      { fullName: 'Suharti', title: 'Line one\nline  two' },
      { ...ana, phones, doNotContact: true },
      { ...ana, emails: ['other@example.com'], doNotContact: true },
      { emails: ['nameless@example.com'], doNotContact: true },
    ]);
    await pool.add([{ fullName: 'Sam Ple' }], { kind: 'sample' });
    const everyone = async () => Promise.all((await pool.ids()).map(pool.details));
    const before = await everyone();

    const exported = await pool.recruiter.get('/api/candidates/export', { format });
    expect(await pool.importFile(`export.${format}`, exported.rawPayload)).toMatchObject({
      rows: 7,
      merged: 6,
      skipped: 1,
    });
    expect(await everyone()).toEqual(before);
  });

  it('takes what was added to a row, even after its person was merged away', async () => {
    const [personId, otherId] = await pool.add([
      { ...ana, emails },
      { ...ana, phones },
    ]);
    await pool.recruiter.post('/api/duplicates/merge', { personId, otherId });
    expect(await pool.add([{ ...ana, poolId: otherId, title: 'Pilot' }])).toEqual([personId]);
    expect((await pool.details(personId)).title).toBe('Pilot');
  });

  it("does not merge a stranger who has the same id in another installation's export", async () => {
    const [poolId] = await pool.add([{ ...ana, linkedinUrls: profile('a1') }]);
    const strangers = [{ fullName: 'Abe Lim' }, { emails }, { ...ana, linkedinUrls: profile('a2') }];
    expect(await pool.outcomes(strangers.map((draft) => ({ ...draft, poolId })))).toEqual([
      'created',
      'created',
      'created',
    ]);
    expect(await pool.outcomes([{ ...ana, poolId: 2 ** 40 }])).toEqual(['created']);
  });
});
