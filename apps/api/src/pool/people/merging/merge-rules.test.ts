import { PERSON_LIMITS } from '@sourcedesk/contracts';
import { OCR_FIELDS } from '../person-draft';
import { cell, profile, resume, usePool } from '../testing/use-pool';

const pool = usePool();
const emails = ['ana@example.com'];
const phones = cell('214-555-0101');
const ana = { fullName: 'Ana Lim' };
const member = profile('ACoAAAAABNIBZmljdGlvbmFsLXBlcnNvbi0wMDE');
const typed = { ...ana, emails, phones, linkedinUrls: profile('ana') };
const scanned = (name) => ({ ...typed, resume: resume(name, name), ocrFields: OCR_FIELDS });

describe('who is the same person', () => {
  it.each([
    [
      'a slug',
      [
        { ...ana, linkedinUrls: profile('ana') },
        { fullName: 'Ana Reyl', linkedinUrls: profile('ANA/') },
      ],
      [0, 0],
    ],
    ['a member id', [{ linkedinUrls: [...profile('ana'), ...member] }, { linkedinUrls: member }], [0, 0]],
    [
      'an email, surname and initial',
      [
        { ...ana, emails },
        { fullName: 'Á. LIM', emails: ['ANA@example.com'] },
      ],
      [0, 0],
    ],
    ['an email, and the second has no name', [{ ...ana, emails }, { emails }], [0, 0]],
    ['an email, and the first has no name', [{ emails }, { ...ana, emails }], [0, 0]],
    [
      'a phone and full name',
      [
        { ...ana, phones },
        { fullName: 'Lim, Ana', phones: cell('+1 (214) 5550101') },
      ],
      [0, 0],
    ],
    ['a whole row', [ana, ana], [0, 0]],
    ['all contacts, which OCR read in the first', [scanned('a'), typed], [0, 1]],
    ['all contacts, which OCR read in the second', [typed, scanned('a'), { ...ana, emails }], [0, 1, 0]],
    ['all contacts, in two scans', [scanned('a'), scanned('b')], [0, 1]],
    [
      'a scan, however it was read',
      [scanned('a'), { ...scanned('a'), resume: { ...resume('a', 'a'), text: 'o' } }],
      [0, 0],
    ],
    ['an email on the typed page of a scan', [typed, { ...scanned('a'), ocrFields: ['phones'] }], [0, 0]],
    [
      'only a name',
      [
        { ...ana, title: 'Nurse' },
        { ...ana, title: 'Pilot' },
      ],
      [0, 1],
    ],
    [
      'only an email',
      [
        { ...ana, emails },
        { fullName: 'Ben Lim', emails },
      ],
      [0, 1],
    ],
    [
      'a phone, surname and initial',
      [
        { ...ana, phones },
        { fullName: 'Abe Lim', phones },
      ],
      [0, 1],
    ],
    ['a phone, and one has no name', [{ ...ana, phones }, { phones }], [0, 1]],
    [
      'a phone and "LinkedIn Member"',
      [
        { fullName: 'LinkedIn Member', phones },
        { fullName: 'LinkedIn Member', phones, title: 'Pilot' },
      ],
      [0, 1],
    ],
    [
      'all but the slug',
      [
        { ...ana, emails, linkedinUrls: profile('a1') },
        { ...ana, emails, linkedinUrls: profile('a2') },
      ],
      [0, 1],
    ],
    [
      'a mailbox that a nameless row cannot pick from',
      [{ ...ana, emails }, { fullName: 'Ben Osei', emails }, { emails }],
      [0, 1, 2],
    ],
    [
      'a bridging row',
      [
        { ...ana, emails },
        { ...ana, phones },
        { ...ana, emails, phones },
      ],
      [0, 0, 0],
    ],
    [
      'a nameless bridging row',
      [
        { ...ana, emails },
        { ...ana, linkedinUrls: profile('a1') },
        { emails, linkedinUrls: profile('a1') },
      ],
      [0, 0, 0],
    ],
    [
      'a nameless row between two names',
      [
        { ...ana, emails },
        { fullName: 'Ben Osei', emails: ['ben@example.com'] },
        { emails: [...emails, 'ben@example.com'] },
      ],
      [0, 1, 0],
    ],
    [
      'a chain between two slugs',
      [
        { ...ana, emails, linkedinUrls: profile('a1') },
        { ...ana, phones, linkedinUrls: profile('a2') },
        { ...ana, emails, phones },
      ],
      [0, 1, 0],
    ],
  ])('rows that share %s', async (_, drafts, people) => {
    for (const batches of [[drafts], drafts.map((draft) => [draft])]) {
      await pool.empty();
      for (const batch of batches) await pool.save(batch);
      const ids = await pool.ids();
      expect(await pool.add(drafts)).toEqual(people.map((index) => ids[index]));
      expect(await pool.ids()).toHaveLength(new Set(people).size);
    }
  });

  it.each([
    ['relatives on one mailbox', 'John Okafor,okafors@example.com; Jane Okafor,okafors@example.com', [0, 1]],
    ['a father and son', 'Al Reed Sr.,reeds@example.com; Al Reed Jr.,reeds@example.com', [0, 1]],
    [
      'a name that either spouse may use',
      'Chris Dean,deans@example.com; Christine Dean,deans@example.com',
      [0, 1],
    ],
    [
      'an initial, once it is spelt out',
      'J. Okafor,okafors@example.com; John Okafor,okafors@example.com; Jane Okafor,okafors@example.com',
      [0, 0, 1],
      'row by row',
    ],
    [
      'an initial that fits two',
      'John Okafor,okafors@example.com; Jane Okafor,okafors@example.com; J. Okafor,okafors@example.com',
      [0, 1, 2],
    ],
    [
      'one of two relatives again',
      'John Okafor,okafors@example.com; Jane Okafor,okafors@example.com; Jane Okafor,okafors@example.com',
      [0, 1, 1],
    ],
    [
      "initials on an agency's mailbox",
      'R. Patel,cv@agency.example.com; R. Patel,cv@agency.example.com; R. Patel,cv@agency.example.com',
      [0, 1, 2],
    ],
    [
      "namesakes on an agency's mailbox",
      'Raj Patel,us.recruiting@example.com; Raj Patel,us.recruiting@example.com',
      [0, 1],
    ],
    [
      "initials on an agent's mailbox",
      'R. Patel,priya@example.com,2145550100; R. Patel,priya@example.com,2145550100',
      [0, 1],
    ],
    [
      "namesakes among an agent's clients",
      'Tom Reed,priya@example.com; Raj Patel,priya@example.com; Raj Patel,priya@example.com',
      [0, 1, 2],
    ],
    [
      "an agent's first two clients, who are namesakes",
      'Raj Patel,priya@example.com,2145550101,,Acme; Raj Patel,priya@example.com,2145550102,,Globex',
      [0, 1],
    ],
    [
      'one person with a new job and phone',
      'Raj Patel,rpatel@example.com,2145550101,,Acme; Raj Patel,rpatel@example.com,2145550102,,Globex',
      [0, 0],
    ],
    [
      'namesakes on an unmarked switchboard',
      'Dan Kim,dkim@example.com,2145550100,,Acme,other; Dan Kim,dkim2@example.com,2145550100,,Acme,other',
      [0, 1],
    ],
    [
      'one person with two addresses and a mobile',
      'Dan Kim,dkim@example.com,2145550100,,Acme; Dan Kim,dkim2@example.com,2145550100,,Acme',
      [0, 0],
    ],
    ['a role address on their own domain', 'Ana Lim,hello@analim.dev; Ana Lim,hello@analim.dev', [0, 0]],
    [
      'namesakes at two extensions',
      'David Kimm,,214-555-0100 x101; David Kimm,,214-555-0100 x102; David Kimm,,214-555-0100; David Kimm,,214-555-0100 ext. 102',
      [0, 1, 2, 1],
    ],
    ["a template's link", 'Ana Lim,,,yourname; Ana Lim,,,your-name; Ben Osei,,,yourname', [0, 1, 2]],
    [
      'a link that strangers share',
      'Ana Lim,,,john-doe; Ben Osei,,,john-doe; Ben Reyl,,,john-doe; Ben Osei,,,john-doe',
      [0, 1, 2, 1],
    ],
    [
      'brothers with one first name',
      'Jose Luis Garcia,g@example.com; Jose Garcia,g@example.com; Jose Antonio Garcia,g@example.com',
      [0, 0, 1],
      'row by row',
    ],
    [
      "an initial with another phone on a family's mailbox",
      'Mark Dunn,dunns@example.com,2145550101; M Dunn,dunns@example.com,2145550102',
      [0, 1],
    ],
    [
      "namesakes on an agency's run-together mailbox",
      'Anil Rao,usitrecruiters@example.com; Anil Rao,usitrecruiters@example.com',
      [0, 1],
    ],
    [
      'their own mailbox for jobs',
      'Tom Reed,treed.jobs@example.com; Tom Reed,treed.jobs@example.com',
      [0, 0],
    ],
    ["a link that is neither's name", 'Maria Lopez,,,janedoe; Maria Chen,,,janedoe', [0, 1]],
    [
      'links of other templates',
      'Ana Lim,,,your-linkedin; Ana Lim,,,your-linkedin; Ben Osei,,,candidate-name; Ben Osei,,,candidate-name',
      [0, 1, 2, 3],
    ],
    [
      'an initial that fits two, and one of them again',
      'Mark Dunn,dunns@example.com; Mary Dunn,dunns@example.com; M. Dunn,dunns@example.com; Mark Dunn,dunns@example.com',
      [0, 1, 2, 0],
    ],
    ['a name that ends in an initial', 'Priya S,,+919845012345; Priya S,,+919845012345', [0, 0]],
    ['a number with its trunk zero', 'Luc Roy,,+33 6 12 34 56 78; Luc Roy,,06 12 34 56 78', [0, 0]],
    ['a nickname', 'William Stone,ws@example.com; Bill Stone,ws@example.com', [0, 0]],
    ["Gmail's dots and plus", 'Ana Lim,ana.lim@gmail.com; Ana Lim,analim+jobs@googlemail.com', [0, 0]],
    ['dots elsewhere', 'Ana Lim,ana.lim@example.com; Ana Lim,analim@example.com', [0, 1]],
  ])('tells who is who among %s', async (_, rows, people, ...[only]) => {
    const drafts = rows.split('; ').map((row, index) => {
      const [fullName, email, phone = '', slug, company, kind = 'cell'] = row.split(',');
      return {
        fullName,
        title: `Title ${index}`,
        emails: [email ?? ''],
        company,
        phones: [{ number: phone, kind }],
        linkedinUrls: slug ? profile(slug) : [],
      };
    });
    for (const batches of [drafts.map((draft) => [draft]), ...(only ? [] : [[drafts]])]) {
      await pool.empty();
      const saved = [];
      for (const batch of batches) saved.push(...(await pool.add(batch)));
      expect(saved.map((id) => [...new Set(saved)].indexOf(id))).toEqual(people);
    }
  });

  it('reports as created only the people that a batch really adds', async () => {
    const bridged = [{ ...ana, emails }, { ...ana, phones }, { ...ana, emails, phones }, ana, ana];
    expect(await pool.outcomes(bridged)).toEqual(['created', 'merged', 'merged', 'created', 'merged']);
  });

  it('answers with the surviving id for a row whose person the same batch merges away', async () => {
    const [kept] = await pool.add([
      { ...ana, emails },
      { ...ana, phones },
    ]);
    expect(
      await pool.add([
        { ...ana, phones },
        { ...ana, emails, phones },
      ]),
    ).toEqual([kept, kept]);
  });

  it('adds each person once when imports run at the same time', async () => {
    const file = (title) =>
      Array.from({ length: 30 }, (_, n) => ({ ...ana, title, emails: [`ana${n}@example.com`] }));
    const outcomes = await Promise.all(
      ['Nurse', 'Nurse', 'Pilot', 'Chef'].map((title) => pool.outcomes(file(title))),
    );
    expect(outcomes.flat().filter((outcome) => outcome === 'created')).toHaveLength(30);
    expect(await pool.ids()).toHaveLength(30);
  });

  it('finds the right person among many who share a mailbox, and lists a chain of pairs', async () => {
    const letters = [...'bcdfghjklmnp'];
    const staff = letters.flatMap((a) =>
      letters.map((b) => ({ fullName: `Ana Ma${a}o${b}er`, emails, phones })),
    );
    const ids = await pool.add(staff);
    expect(new Set(ids).size).toBe(staff.length);
    expect(await pool.add([{ ...staff[100], title: 'Nurse' }])).toEqual([ids[100]]);
    expect((await pool.recruiter.get('/api/duplicates')).json().total).toBeLessThan(3 * staff.length);
  });

  it('stops adding to one person when a file repeats a profile link by mistake', async () => {
    const rows = Array.from({ length: PERSON_LIMITS.sightings + 1 }, (_, n) => ({
      title: `Title ${n}`,
      linkedinUrls: profile('me-again'),
    }));
    expect((await pool.save(rows)).slice(-2)).toMatchObject([
      { outcome: 'merged' },
      { outcome: 'skipped', reason: expect.stringContaining('repeated by mistake') },
    ]);
  });
});

describe('contacts that were read by OCR', () => {
  it('are marked, and make a possible duplicate, until a typed source has them too', async () => {
    const [scan, other] = await pool.add([
      { ...scanned('a'), emails: ['ama@example.com', ...emails] },
      typed,
    ]);
    expect(await pool.details(scan)).toMatchObject({
      phones: [{ isByOcr: true }],
      resumes: [{ isByOcr: true }],
      possibleDuplicates: [{ reason: 'profile' }],
    });
    await pool.recruiter.post('/api/duplicates/merge', { personId: scan, otherId: other });
    expect((await pool.details(scan)).emails.map(({ address, isByOcr }) => [address, isByOcr])).toEqual([
      ['ana@example.com', undefined],
      ['ama@example.com', true],
    ]);
    expect(await pool.add([{ ...ana, emails }])).toEqual([scan]);
  });

  it('are reached by an opt-out and by an erasure', async () => {
    const [id, scan] = await pool.add([{ ...typed, doNotContact: true }, scanned('a')]);
    expect(await pool.details(scan)).toMatchObject({ doNotContact: true, emails: [] });

    const erase = async () => (await pool.admin.delete(`/api/candidates/${id}`)).statusCode;
    expect(await erase()).toBe(409);
    await pool.recruiter.post('/api/duplicates/merge', { personId: id, otherId: scan });
    expect(await erase()).toBeLessThan(300);
    expect(await pool.outcomes([scanned('a'), scanned('b')])).toEqual(['blocked', 'blocked']);
  });

  const mark = { fullName: 'Mark Hall', emails: ['mark.hall1@example.com'] };
  const scanOf = (fullName, email) => ({
    fullName,
    emails: [email],
    resume: resume(email, email),
    ocrFields: OCR_FIELDS,
  });
  const misread = ['rnark.hall1@example.com', 'mark.hal1@example.com', 'mark.hall1@exanple.com'].map(
    (email) => scanOf('Mark Hall', email),
  );
  const strangers = [
    scanOf('Mark Hill', 'mark.hill1@example.com'),
    scanOf('Mark Hall', 'mark.hall7@example.com'),
    { fullName: 'Mark Hall', emails: ['mark.halli@example.com'] },
  ];
  const isFlagged = async (id) => (await pool.details(id)).doNotContact;

  it('are reached by an opt-out despite a misread letter, whichever came first', async () => {
    const [earlier, id] = await pool.add([misread[0], mark]);
    await pool.save([{ ...mark, doNotContact: true }]);
    const later = await pool.add([misread[1], ...strangers.slice(0, 2)]);
    expect(await Promise.all([earlier, id, ...later].map(isFlagged))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  const garbled = [scanOf('Mark HaIl', 'mark.hali1@example.com'), scanOf('Rnark Hall', mark.emails[0])];

  it.each(garbled)('are reached by an opt-out as $fullName, whichever came first', async (scan) => {
    const refusal = { ...mark, doNotContact: true };
    for (const drafts of [
      [scan, refusal],
      [refusal, scan],
    ]) {
      await pool.empty();
      const ids = [...(await pool.add([drafts[0]])), ...(await pool.add([drafts[1]]))];
      expect(await Promise.all(ids.map(isFlagged))).toEqual([true, true]);
    }
  });

  it('hold up an erasure, and stay out after it, with a misread name too', async () => {
    const [scan] = await pool.add([garbled[0]]);
    const [id] = await pool.add([mark]);
    const erase = async () => (await pool.admin.delete(`/api/candidates/${id}`)).statusCode;
    expect(await erase()).toBe(409);
    expect((await pool.details(id)).possibleDuplicates).toHaveLength(1);
    await pool.recruiter.post('/api/duplicates/dismiss', { personId: id, otherId: scan });
    expect(await erase()).toBeLessThan(300);
    const later = [scanOf('Mark Hali', 'rnark.hall1@example.com'), garbled[1]];
    expect(await pool.outcomes(later)).toEqual(['blocked', 'blocked']);
  });

  it('name the misread twin that holds up an erasure, and do not bring the person back', async () => {
    const [id, scan] = await pool.add([mark, misread[0]]);
    const erase = () => pool.admin.delete(`/api/candidates/${id}`);
    expect((await erase()).json().message).toContain(`Mark Hall (ID ${scan}). Under "Possible duplicate"`);
    await pool.recruiter.post('/api/duplicates/dismiss', { personId: id, otherId: scan });
    expect((await erase()).statusCode).toBeLessThan(300);
    expect(await pool.outcomes(misread.slice(1))).toEqual(['blocked', 'blocked']);
    expect(await pool.outcomes(strangers)).toEqual(['created', 'created', 'created']);
  });

  const known = (fullName, email, phone, slug) => ({
    fullName,
    emails: email ? [email] : [],
    phones: phone ? cell(phone) : [],
    linkedinUrls: slug ? profile(slug) : [],
  });
  const read = (fullName, email, phone, slug, line = '') => ({
    ...known(fullName, email, phone, slug),
    resume: resume('scan', [fullName, email, phone, slug, line].join('\n')),
    ocrFields: OCR_FIELDS,
  });
  const people = [
    known('Cornelia Tillery', 'cornelia.tillery@firmline.example', '206-555-0117'),
    known('Siobhán Fhlaithearta', 's_fhlaithearta@example.com'),
    known('Priyanka Krishnamurthy', 'pkrishnamurthy1990@example.org', '', 'priyanka-krishnamurthy'),
    known('William Hillmann', 'william.hillmann81@gmail.com', '214-555-0168', 'william-hillmann-81'),
    known('Francesco Luis Rossi', 'francesco.j.rossi@example.com', '312-555-0139'),
    known('Nita Shah', 'nita.shah@example.com', '415-555-0153'),
  ];
  const theirScans = [
    read('Comelia Tiltery', 'comelia.tilery@lirmline.example'),
    read('Cornelia Tillery', '', '(200) 555-0117'),
    read('Stobhán Fhlsithearta', 'Mhlaithearta@oxampte.com'),
    read('Privanka Krishnamurthy', '', '', '', 'Dayton | pknshnamurthy 1990&examplo.org'),
    read('Privanka Knshnamurthy', '', '', 'pnyanka-krishnamurthv'),
    read('Cornelia Tillery', '', '', '', 'comella tillery@firmline example'),
    read('Bill Hillmann', '', '(214) 555-0180'),
    read('Willlam Hilmann', '', '2143 555-0168'),
  ];
  const othersScans = [
    read('William Hillmann', 'william.hillmann87@gmail.com', '214-555-0142', 'william-hillmann-8'),
    read('William Hillmann', 'william.hillmann81@ymail.com'),
    read('William Hillmann', 'william.hillmann@gmail.com'),
    read('William Hellmann', 'william.hellmann81@gmail.com'),
    read('William Hillmann Jr.', '', '214-555-0169'),
    read('Francesco Rossi', 'francesco.t.rossi@example.com'),
    read('Francesca Rossi', '', '312-555-0139'),
    read('Francesco Marco Rossi', '', '312-555-0138'),
    read('Nila Shah', 'nila.shah@example.com', '415-555-0153'),
    read('Cornelia Tillery', 'cornelia.tillery@example.net'),
  ];

  it.each(['before', 'after'])('are reached despite many slips by an opt-out %s them', async (when) => {
    const refuse = () => pool.save(people.map((person) => ({ ...person, doNotContact: true })));
    if (when === 'before') await refuse();
    const ids = await pool.add([...theirScans, ...othersScans]);
    if (when === 'after') await refuse();
    const rows = await pool.server.db
      .selectFrom('people')
      .select('id')
      .where('doNotContact', '=', true)
      .execute();
    expect(ids.filter((id) => rows.some((row) => row.id === id))).toEqual(ids.slice(0, theirScans.length));
  });

  it('hold up an erasure and stay out after it despite many slips, unlike relatives and namesakes', async () => {
    const ids = await pool.add(people);
    const [scan] = await pool.add([theirScans[0]]);
    const erase = async (id) => (await pool.admin.delete(`/api/candidates/${id}`)).statusCode;
    expect(await erase(ids[0])).toBe(409);
    await pool.recruiter.post('/api/duplicates/merge', { personId: ids[0], otherId: scan });
    for (const id of ids) expect(await erase(id)).toBeLessThan(300);
    expect(await pool.outcomes(theirScans)).toEqual(theirScans.map(() => 'blocked'));
    expect(await pool.outcomes(othersScans)).toEqual(othersScans.map(() => 'created'));
  });
});
