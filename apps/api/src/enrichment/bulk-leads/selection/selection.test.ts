import { SKIP_REASONS } from '@sourcedesk/contracts';
import { startProspeo } from '@sourcedesk/tools/simulators/contacts/prospeo';
import { startSignalHire } from '@sourcedesk/tools/simulators/contacts/signalhire';
import { startHunter } from '@sourcedesk/tools/simulators/email/hunter';
import { startMailServers } from '@sourcedesk/tools/simulators/email/mail-servers';
import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { ok } from '../../../app/testing/ok';
import { useTestServer } from '../../../app/testing/test-server';
import { markBadAddress } from '../../../outreach/replies/mark-address';
import { findInDatabase } from '../../../pool/people/testing/find-in-database';
import { addPeople, runCampaign } from '../../../sourcing/campaigns/testing/campaigns';
import { ended, fileOf, resultOf, run } from '../testing/batches';

// Prospeo knows the people whose number ends in 0 to 6, and SignalHire those that end in 7 too.
const prospeo = useSimulator(startProspeo);
const hunter = useSimulator(startHunter);
const server = useTestServer({
  simulators: [prospeo, useSimulator(startSignalHire), hunter, useSimulator(startMailServers)],
});
let admin, rae;

const add = (...drafts) => addPeople(server, rae, drafts);
const linked = (number, more = {}) => {
  const { name, profileUrl } = fictionalPerson(number);
  return { fullName: name, linkedinUrls: [profileUrl], ...more };
};
const unlinked = (number, more = {}) => {
  const { name, company, city, stateCode } = fictionalPerson(number);
  return { fullName: name, company, location: `${city}, ${stateCode}`, ...more };
};
const finding = (personIds, more = {}) => ({ kind: 'find-contacts', personIds, ...more });
const verifying = (personIds, more = {}) => ({ kind: 'verify-emails', personIds, ...more });
const plan = async (body) => (await rae.post('/api/bulk-leads/selection/plan', body)).json();
const peopleOf = async (id, query = {}) => (await rae.get(`/api/bulk-leads/${id}/people`, query)).json();
const emailsOf = async (id) =>
  (await rae.get(`/api/candidates/${id}`)).json().emails.map(({ address }) => address);
const flag = (id) => rae.put(`/api/candidates/${id}/do-not-contact`, { doNotContact: true });

async function complete(body) {
  const response = await rae.post('/api/bulk-leads/selection', body);
  expect(response.json()).toHaveProperty('id');
  await ended(rae, response.json().id);
  return peopleOf(response.json().id);
}

beforeAll(async () => {
  [admin, rae] = [await server.signIn('admin'), await server.signIn()];
});

describe('finding contacts', () => {
  it('names the most that it can cost and whom it skips, and then pays for nobody else', async () => {
    const ids = await add(
      linked(0),
      linked(9),
      unlinked(1),
      linked(2, { emails: ['known@example.com'] }),
      linked(3),
      { fullName: 'Bare Name' },
    );
    await flag(ids[4]);
    expect(await plan(finding(ids))).toMatchObject({
      people: 3,
      byName: 1,
      costs: [
        { label: 'Prospeo', credits: 30 },
        { label: 'SignalHire', credits: 5 },
      ],
      skipped: [
        { personId: ids[3], reason: SKIP_REASONS.hasContacts },
        { personId: ids[4], reason: SKIP_REASONS.doNotContact },
        { personId: ids[5], name: 'Bare Name', reason: SKIP_REASONS.tooLittleKnown },
      ],
    });
    expect(prospeo.calls()).toEqual([]);

    const { batch, people } = await complete(finding(ids));
    expect(batch.statusDetail).toBe('1 of 3 people found; 1 with a possible match to confirm; 1 not found.');
    expect(people.map(({ personId, outcome }) => [personId, outcome])).toEqual([
      [ids[0], 'Found'],
      [ids[1], 'Not found'],
      [ids[2], 'Possible match'],
    ]);
    expect(await emailsOf(ids[0])).toEqual([fictionalPerson(0).workEmail]);
    expect(prospeo.calls()).toHaveLength(3);
    expect((await resultOf(rae, batch)).records[0]).toMatchObject({
      Name: fictionalPerson(0).name,
      Email1: fictionalPerson(0).workEmail,
    });
  });

  it('gives a match by name to the person only once a recruiter merges it, and pays for it once', async () => {
    const [personId] = await add(unlinked(11));
    const { batch, people } = await complete(finding([personId]));
    const [{ matchId }] = people;
    expect([await emailsOf(personId), await emailsOf(matchId)]).toEqual([
      [],
      [fictionalPerson(11).workEmail],
    ]);
    expect((await complete(finding([personId]))).people[0].matchId).toBe(matchId);
    expect(prospeo.calls()).toHaveLength(1);

    await rae.post('/api/candidates/merge', { personId, otherIds: [matchId] });
    expect((await peopleOf(batch.id)).people).toMatchObject([{ personId, outcome: 'Found', matchId: null }]);
  });

  it('offers a twin that has contacts in place of paying', async () => {
    const [personId, twinId] = await add(unlinked(12), unlinked(12, { emails: ['twin@example.com'] }));
    expect((await complete(finding([personId]))).people).toMatchObject([{ matchId: twinId, emails: [] }]);
    expect(prospeo.calls()).toEqual([]);
  });

  it('pays for nobody whom only a scan names, until it is checked and the batch resumed', async () => {
    const ids = await add(linked(14, { ocrFields: ['linkedinUrls'] }), unlinked(15, { ocrFields: [] }));
    const { batch, people } = await complete(finding(ids));
    expect(batch).toMatchObject({
      status: 'completed',
      statusDetail: '0 of 2 people found; 2 with a scan to check first.',
    });
    expect([people.map(({ outcome }) => outcome), prospeo.calls()]).toEqual([
      ['Not looked up', 'Not looked up'],
      [],
    ]);

    await ok(rae.patch(`/api/candidates/${ids[1]}`, { name: fictionalPerson(15).name }));
    await ok(rae.post(`/api/bulk-leads/${batch.id}/resume`));
    await ended(rae, batch.id);
    expect((await peopleOf(batch.id)).people).toMatchObject([
      { outcome: 'Not looked up' },
      { outcome: 'Possible match' },
    ]);
  });

  it('asks about someone who has a contact only when told to', async () => {
    const ids = await add(linked(13, { emails: ['old@example.com'] }));
    const refused = await rae.post('/api/bulk-leads/selection', finding(ids));
    expect([refused.statusCode, refused.json().message]).toEqual([
      409,
      'Everyone in this selection would be skipped.',
    ]);
    await complete(finding(ids, { includesKnown: true }));
    expect((await emailsOf(ids[0])).sort()).toEqual(
      [fictionalPerson(13).workEmail, 'old@example.com'].sort(),
    );
  });

  it('follows what happened to its people before it was resumed', async () => {
    const [flagged, erased, absorbed, kept] = await add(linked(20), linked(21), linked(22), {
      fullName: 'Kept One',
    });
    prospeo.fail({ name: 'no-credits' });
    await admin.patch('/api/integrations/signalhire', { values: {}, monthlyCap: 0 });
    const { batch } = await complete(finding([flagged, erased, absorbed]));
    expect(batch.status).toBe('failed');

    await flag(flagged);
    await admin.delete(`/api/candidates/${erased}`);
    await rae.post('/api/candidates/merge', { personId: kept, otherIds: [absorbed] });
    prospeo.reset();
    await rae.post(`/api/bulk-leads/${batch.id}/resume`);
    await ended(rae, batch.id);
    expect(prospeo.calls().map(({ body }) => body.data.linkedin_url)).toEqual([
      fictionalPerson(22).profileUrl,
    ]);
    expect((await peopleOf(batch.id)).people).toMatchObject([
      { personId: flagged, outcome: 'Do not contact', linkedinUrl: null },
      { personId: kept, outcome: 'Found' },
    ]);
    expect(await findInDatabase(server.db, [fictionalPerson(21).name, fictionalPerson(21).slug])).toEqual([]);
    await admin.patch('/api/integrations/signalhire', { values: {}, monthlyCap: null });
  });
});

describe('details that are known to be wrong', () => {
  const bounce = (address) => markBadAddress(server.db, address);
  const lookUp = async (number) =>
    (
      await rae.post('/api/2.0/linkify/search-contact', { linkedInUrl: fictionalPerson(number).profileUrl })
    ).json();
  const markIncorrect = (number, phone) =>
    ok(
      rae.post('/api/lead-details/verify', {
        linkedInUrl: fictionalPerson(number).profileUrl,
        field: 'phone1_verified',
        value: '0',
        phone,
      }),
    );

  it('do not keep anyone from being priced and looked up', async () => {
    const ids = await add(
      linked(40, { emails: ['bounced@example.com'] }),
      linked(41, { emails: ['gone.forty@example.org'] }),
      linked(42, { phones: [{ number: '+12145550142', kind: 'cell' }] }),
      linked(43, { emails: ['dead@example.com', 'alive@example.com'] }),
    );
    await Promise.all(['bounced@example.com', 'dead@example.com'].map(bounce));
    await markIncorrect(42, '+12145550142');
    expect((await complete(verifying([ids[1]]))).people).toMatchObject([
      { outcome: 'Found', emails: [{ status: 'invalid' }] },
    ]);

    expect(await plan(finding(ids))).toMatchObject({
      people: 3,
      costs: [{ label: 'Prospeo', credits: 30 }, { label: 'SignalHire' }],
      skipped: [{ personId: ids[3], reason: SKIP_REASONS.hasContacts }],
    });
    const { people } = await complete(finding(ids));
    expect(people.map(({ reason }) => reason)).toEqual(
      Array(3).fill(expect.stringMatching(/^Found by Prospeo/)),
    );
    expect(await emailsOf(ids[0])).toContain(fictionalPerson(40).workEmail);
  });

  it('are no find, whether the pool, a namesake or a provider has them', async () => {
    const [unknown, known] = await add(
      linked(49, { ...unlinked(49), emails: ['left@example.com'] }),
      linked(44),
      unlinked(49, { emails: ['namesake@example.com'] }),
    );
    const [first] = await lookUp(44);
    for (const address of ['left@example.com', 'namesake@example.com', ...(await emailsOf(known))])
      await bounce(address);
    for (const phone of [first.CellPhone, first.WorkPhone].filter(Boolean)) await markIncorrect(44, phone);

    const { people } = await complete(finding([unknown, known]));
    expect(people[0]).toMatchObject({ outcome: 'Not found', emails: [] });
    expect(people[0].reason).toContain('An invalid email is left out.');
    expect(await lookUp(49)).toEqual([]);
    // Prospeo's answer is remembered, and passed over for the next provider's.
    expect(prospeo.calls()).toHaveLength(2);
    expect([first.Source, people[1].reason]).toEqual(['prospeo', expect.stringContaining('SignalHire')]);
  });

  it('still show an Incorrect number after a miss, so that the mark can be taken back', async () => {
    await add(linked(59, { phones: [{ number: '+12145550159', kind: 'cell' }] }));
    await markIncorrect(59, '+12145550159');
    expect(await lookUp(59)).toMatchObject([{ CellPhone: '+12145550159', phone1_verified: '0' }]);
    expect(prospeo.calls()).toHaveLength(1);
  });
});

it('verifies each address, stores the verdicts, and probes nobody who has said no', async () => {
  const ids = await add(
    { fullName: 'Ana Lim', emails: ['ana.lim@example.com', 'gone.ana@example.org'] },
    { fullName: 'Ben Roe', emails: ['ben.roe@example.com'] },
    { fullName: 'Cy Dunn' },
  );
  await flag(ids[1]);
  expect(await plan(verifying(ids))).toMatchObject({
    people: 1,
    addresses: 2,
    costs: [{ label: 'Hunter', credits: 2 }],
    skipped: [{ reason: SKIP_REASONS.doNotContact }, { reason: SKIP_REASONS.noEmail }],
  });
  await complete(verifying(ids, { builtInOnly: true }));
  expect(hunter.calls()).toEqual([]);

  const { batch, people } = await complete(verifying(ids));
  expect(batch.statusDetail).toBe('Checked the emails of 1 of 1 person.');
  expect(people[0].emails.map(({ status }) => status)).toEqual(['valid', 'invalid']);
  expect([hunter.calls().length, prospeo.calls().length]).toEqual([2, 0]);
  expect((await rae.get(`/api/candidates/${ids[0]}/email-verdicts`)).json().verdicts).toHaveLength(2);
});

describe('selecting everyone', () => {
  it("gives the people of a file's batch who are in the pool", async () => {
    const { id } = await run(rae, fileOf([30, 39, 30]));
    const { people, total } = await peopleOf(id);
    expect([total, people[1].personId, people[1].linkedinUrl]).toEqual([
      2,
      null,
      fictionalPerson(39).profileUrl,
    ]);
    expect((await rae.get(`/api/bulk-leads/${id}/person-ids`)).json().ids).toEqual([people[0].personId]);
    expect((await peopleOf(id, { outcome: 'not-found' })).people).toEqual([people[1]]);
  });

  it('gives every match of a search and of a campaign', async () => {
    const welders = Array.from({ length: 30 }, (_, at) =>
      linked(100 + at, { title: 'Welder', location: 'Dallas, TX' }),
    );
    const ids = await add(...welders);
    const { id } = await runCampaign(rae, 'dice', {
      noOfResultsRequired: 40,
      keywords: 'welder',
      location: 'Dallas, TX',
    });
    for (const response of [
      await rae.get('/api/candidates/ids', { q: 'welder' }),
      await rae.get(`/api/campaigns/${id}/person-ids`),
    ])
      expect(new Set(response.json().ids)).toEqual(new Set(ids));
  });

  it.each([
    ['/api/candidates/export', 'ids'],
    ['/api/bulk-leads/selection', 'personIds'],
  ])('is refused past 5,000 by %s', async (url, field) => {
    const body = { kind: 'find-contacts', [field]: Array.from({ length: 5001 }, (_, at) => at + 1) };
    expect((await rae.post(url, body)).json().message).toContain('Select at most 5,000 people.');
  });
});

it('exports a selection in its order, once each, and without Do not contact', async () => {
  const [a, b, flagged, absorbed] = await add(
    ...['Di Ash', 'Ed Birch', 'Flo Cole', 'E. Birch'].map((fullName) => ({ fullName })),
  );
  await flag(flagged);
  await rae.post('/api/candidates/merge', { personId: b, otherIds: [absorbed] });
  const { body } = await rae.post('/api/candidates/export', { ids: [absorbed, flagged, a, b] });
  expect(
    body
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => parseInt(line)),
  ).toEqual([b, a]);
});

it('merges a few records all at once or not at all', async () => {
  const [personId, ...otherIds] = await add(
    ...[1, 2, 3].map((at) => ({ fullName: 'Gil Dorn', emails: [`gil${at}@example.com`] })),
  );
  expect(
    (await rae.post('/api/candidates/merge', { personId, otherIds: [otherIds[0], 999_999] })).statusCode,
  ).toBe(404);
  expect(await emailsOf(personId)).toHaveLength(1);
  await rae.post('/api/candidates/merge', { personId, otherIds });
  expect(await emailsOf(personId)).toHaveLength(3);
});

it("adds a scraper's rows to the pool, and says why not", async () => {
  const rows = [
    ['Hal Eng', 'hal@example.com'],
    ['', ''],
  ];
  const { added } = (await rae.post('/api/scraped-rows', { header: ['Name', 'Email'], rows })).json();
  expect(added).toEqual([{ personId: expect.any(Number) }, { reason: expect.any(String) }]);
  expect(await emailsOf(added[0].personId)).toEqual(['hal@example.com']);
});
