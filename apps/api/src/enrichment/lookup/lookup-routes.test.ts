import {
  DAY_MS,
  detectColumns,
  DO_NOT_CALL_HEADER,
  NAME_SEARCH_FLAGS,
  retryFlags,
} from '@sourcedesk/contracts';
import { fictionalPeople, fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import Papa from 'papaparse';
import { Lease } from '../../platform/database/lease';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { eventually } from '../../app/testing/test-server';
import { FINDERS } from './finders';
import { lookUpContact } from './look-up-contact';
import { lookUpInPool } from './look-up-in-pool';
import { lookupCosts } from './lookup-costs';
import { expireSuggestionsJob } from './suggestions/store-suggestions';
import { useLookups } from './testing/use-lookups';

const lookups = useLookups();
const {
  prospeo,
  jobdiva,
  signalhire,
  apollo,
  server,
  users,
  search,
  add,
  callCount,
  people,
  credits,
  pollPhones,
} = lookups;

const mira = fictionalPerson(0);
const MIRA = [{ number: 0 }];
const byUrl = { linkedInUrl: mira.profileUrl };
const byName = { firstName: 'Mira', lastName: 'Holt', ...NAME_SEARCH_FLAGS };
const miraInPool = { fullName: mira.name, linkedinUrls: [mira.profileUrl], location: 'Dallas, TX' };
const namesake = { number: 1, name: 'Mira Holt', firstName: 'Mira', lastName: 'Holt' };
const mark = (change) =>
  users.recruiter.post('/api/lead-details/verify', { ...byUrl, field: 'phone1_verified', ...change });

const personOf = async (id) => (await users.recruiter.get(`/api/candidates/${id}`)).json();
const decide = ({ id }, decision) => users.recruiter.post(`/api/lookup-suggestions/${id}/${decision}`);
const suggestionsFor = async (query) => (await (await search(query)).report()).suggestions;
const fetchCandidate = async (query) =>
  (await users.recruiter.get('/api/2.0/fetch-linkedin-candidate', query)).json();
const paidCalls = () => [prospeo, signalhire, apollo].map((provider) => provider.calls().length);

describe('by profile', () => {
  it('stops at the first provider with a contact, and answers from the pool after that', async () => {
    prospeo.know(MIRA);
    const first = await search(byUrl);
    expect(first.body).toMatchObject([
      {
        Source: 'prospeo',
        FirstName: 'Mira',
        LastName: 'Holt',
        CellPhone: mira.mobile,
        WorkPhone: '',
        HomePhone: '',
        Email1: mira.workEmail,
        Email2: '',
        linkedInUrl: mira.profileUrl,
        phone1_verified: '',
      },
    ]);
    expect(await first.steps()).toEqual(['local no-match', 'prospeo found']);

    const again = await search({ linkedInUrl: `uk.linkedin.com/in/${mira.slug.toUpperCase()}/?trk=x` });
    expect(again.body).toMatchObject([{ Source: 'local', Email1: mira.workEmail }]);
    expect([callCount(), await credits('prospeo')]).toEqual([1, 10]);
  });

  it('climbs the Retry ladder, showing what each source said and keeping one person', async () => {
    for (const provider of [prospeo, jobdiva, signalhire, apollo]) provider.know(MIRA);
    const records = [(await search(byUrl)).body[0]];
    while (records.length < 4)
      records.push((await search({ ...byUrl, ...retryFlags(records.at(-1).Source) })).body[0]);
    expect(records).toMatchObject([
      { Source: 'prospeo', Email1: mira.workEmail },
      { Source: 'jobdiva', Email1: mira.personalEmail, Email2: '', CellPhone: mira.mobile },
      { Source: 'signalhire', CellPhone: mira.mobile, WorkPhone: mira.workPhone },
      { Source: 'apollo', Email1: mira.workEmail, Email2: mira.personalEmail, CellPhone: '' },
    ]);
    expect(await people()).toHaveLength(1);
  });

  it('remembers a miss, also on Retry, until the user asks again', async () => {
    expect(await search(byUrl)).toMatchObject({ status: 200, body: [] });
    expect(callCount()).toBe(3);
    prospeo.know(MIRA);

    const { steps } = await (await search(byUrl)).report();
    expect(steps[1]).toMatchObject({
      source: 'prospeo',
      outcome: 'no-match',
      rememberedFrom: expect.any(String),
    });
    expect([callCount(), await people()]).toEqual([3, []]);
    expect([(await search({ ...byUrl, skipLocal: true })).body, callCount()]).toEqual([[], 3]);
    expect((await search({ ...byUrl, askAgain: true })).body[0].Source).toBe('prospeo');
  });

  it('lets a miss age, and says until then when it was asked', async () => {
    const caller = { userId: users.recruiter.user.id, background: true };
    const lookUpAfter = async (days) => {
      const answeredAt = new Date(Date.now() - days * DAY_MS);
      await server.db.updateTable('lookupAnswers').set({ answeredAt }).execute();
      return {
        ...(await lookUpContact(server.services, byUrl, { caller })),
        day: answeredAt.toISOString().slice(0, 10),
      };
    };
    await search(byUrl);
    prospeo.know(MIRA);
    const { message, day } = await lookUpAfter(29);
    expect(message).toContain(`Prospeo was asked on ${day}.`);
    expect((await lookUpAfter(31)).message).toBe('Found by Prospeo.');
  });

  it('gives a profile that two different people have only to its owner', async () => {
    const linkedInUrl = 'https://www.linkedin.com/in/okafor-77';
    const john = await add({
      fullName: 'John Okafor',
      linkedinUrls: [linkedInUrl],
      emails: ['john@example.com'],
    });
    await add({ fullName: 'Jane Okafor', linkedinUrls: [linkedInUrl] });
    const { body, steps } = await search({ linkedInUrl, checkProspeo: false });
    expect([body, (await steps())[0]]).toEqual([[], 'local unconfirmed']);
    expect(await fetchCandidate({ linkedInUrl, fname: 'John' })).toMatchObject([
      { email_list: 'john@example.com' },
    ]);

    prospeo.know([
      {
        number: 0,
        name: 'John Okafor',
        firstName: 'John',
        lastName: 'Okafor',
        slug: 'okafor-77',
        profileUrl: linkedInUrl,
      },
    ]);
    expect(await fetchCandidate({ linkedInUrl, fname: 'Jane' })).toEqual([]);
    expect((await search({ linkedInUrl })).body).toMatchObject([{ Source: 'local', personId: john }]);
  });

  it('pays once for look-ups that run together', async () => {
    signalhire.know(MIRA);
    signalhire.delayReplies(50);
    const replies = await Promise.all([search(byUrl), search(byUrl), search(byUrl)]);
    expect(replies.map(({ body }) => body[0].Email1)).toEqual(Array(3).fill(mira.personalEmail));
    expect([prospeo.calls().length, signalhire.calls().length]).toEqual([1, 1]);
  });

  it("waits for another process's claim, and takes over once it has lapsed", async () => {
    await search(byUrl);
    const [{ key }] = await server.db.deleteFrom('lookupAnswers').returning('key').execute();
    const other = new Lease(server.services, `question signalhire ${key}`, DAY_MS);
    await other.take();
    signalhire.know(MIRA);
    const waiting = search(byUrl);
    await eventually(
      async () => prospeo.calls().length,
      (calls) => calls === 2,
    );
    expect(signalhire.calls()).toHaveLength(1);

    await server.db
      .updateTable('leases')
      .set({ expiresAt: new Date(0) })
      .execute();
    expect((await waiting).body[0].Source).toBe('signalhire');
    expect(await server.db.transaction().execute((trx) => other.isHeldIn(trx))).toBe(false);
  });

  it('stores no masked value, and passes the name on to JobDiva', async () => {
    prospeo.know([{ number: 0, isBare: true }]);
    jobdiva.know([namesake, ...MIRA]);
    expect(await suggestionsFor(byUrl)).toMatchObject([{ source: 'jobdiva', emails: [mira.personalEmail] }]);
    expect(await people()).toEqual([]);
  });

  it.each([
    ['is in another city', [namesake]],
    ['has a namesake in the same city', [{ ...namesake, city: 'Dallas' }, ...MIRA]],
  ])('attaches nothing when the JobDiva candidate %s', async (_, candidates) => {
    const id = await add(miraInPool);
    jobdiva.know(candidates);
    const { body, steps } = await search(byUrl);
    expect([body, await steps()]).toEqual([[], expect.arrayContaining(['jobdiva unconfirmed'])]);
    expect((await users.recruiter.get(`/api/candidates/${id}`)).json().emails).toEqual([]);
  });

  it("reads all of JobDiva's numbered phones, and a kind only where the text gives one", async () => {
    jobdiva.know([{ number: 0, otherPhone: '(214) 555-0150' }]);
    const finder = FINDERS.find(({ vendor }) => vendor.id === 'jobdiva');
    const [{ draft, matchedBy }] = await finder.find(
      await server.services.vendors.require(finder.vendor),
      mira,
    );
    expect([matchedBy, draft.linkedinUrls, draft.phones]).toEqual([
      'name',
      undefined,
      [
        { number: '(214) 555-0100', kind: 'cell' },
        { number: '(214) 555-0150', kind: 'other' },
      ],
    ]);
  });

  it('signs in to JobDiva again when its token has expired', async () => {
    await add(miraInPool);
    await search(byUrl);
    jobdiva.expireTokens();
    jobdiva.know(MIRA);
    expect(await suggestionsFor(byUrl)).toMatchObject([{ source: 'jobdiva' }]);
  });

  it('does not bring back an email that a recruiter removed', async () => {
    prospeo.know(MIRA);
    const [{ personId }] = (await search(byUrl)).body;
    await users.recruiter.patch(`/api/candidates/${personId}`, {
      removeEmails: [mira.workEmail],
      removePhones: [mira.mobile],
    });
    expect((await search(byUrl)).body).toEqual([]);
    expect(prospeo.calls()).toHaveLength(1);
  });

  it.each([
    [{ linkedInUrl: 'https://example.com/in/mira' }, 'Please enter a valid LinkedIn profile URL'],
    [{ linkedInUrl: '' }, 'Please enter a valid LinkedIn profile URL'],
    [{ firstName: ' ', city: '%' }, 'Please provide at least one search parameter'],
    [{ ...byUrl, checkApollo: 'no' }, 'Check Apollo must be true or false.'],
  ])('refuses %j', async (body, message) => {
    expect(await search(body)).toMatchObject({ status: 400, body: { message } });
    expect(callCount()).toBe(0);
  });

  it("keeps a look-up's report from other recruiters", async () => {
    const { reportPath } = await search(byUrl);
    expect((await (await server.signIn()).get(reportPath)).statusCode).toBe(404);
  });
});

describe('a match by name', () => {
  const other = fictionalPerson(5);
  const typed = { linkedInUrl: other.profileUrl, fname: 'Mira', lname: 'Holt', city: 'Dallas' };
  const miraContacts = { fullName: mira.name, emails: [mira.personalEmail] };
  beforeEach(() => jobdiva.know(MIRA));

  it('is only suggested until a recruiter confirms it, which costs nothing', async () => {
    const id = await add(miraInPool);
    const { body, report } = await search(byUrl);
    const { outcome, suggestions } = await report();
    expect([body, outcome, await fetchCandidate(byUrl), (await personOf(id)).emails]).toEqual([
      [],
      'suggested',
      [],
      [],
    ]);
    expect(suggestions).toEqual([
      expect.objectContaining({
        name: mira.name,
        emails: [mira.personalEmail],
        phones: [{ number: mira.mobile, kind: 'cell', mark: '' }],
      }),
    ]);

    const calls = callCount();
    expect((await decide(suggestions[0], 'confirm')).json().id).toBe(id);
    expect((await search(byUrl)).body).toMatchObject([
      { personId: id, Email1: mira.personalEmail, CellPhone: mira.mobile },
    ]);
    expect([callCount(), (await report()).suggestions]).toEqual([calls, []]);
    expect((await decide(suggestions[0], 'confirm')).statusCode).toBe(404);
  });

  it('is neither kept nor offered again once it is rejected', async () => {
    await add(miraInPool);
    await decide((await suggestionsFor(byUrl))[0], 'reject');
    expect(await suggestionsFor(byUrl)).toEqual([]);
    expect(await findInDatabase(server.db, [mira.personalEmail, mira.mobile])).toEqual([]);
  });

  it('lets the providers that know the profile answer', async () => {
    await add(miraInPool);
    signalhire.know(MIRA);
    const { body, report } = await search(byUrl);
    expect([body[0].Source, (await report()).suggestions]).toEqual(['signalhire', []]);
  });

  it.each([
    ['has another profile in the pool', { linkedinUrls: [other.profileUrl] }],
    ['is marked Do not contact', { doNotContact: true }],
  ])('is not offered, or stored, when its person %s', async (_, facts) => {
    await add({ ...miraContacts, ...facts });
    const id = await add(miraInPool);
    expect([await suggestionsFor(byUrl), (await personOf(id)).emails]).toEqual([[], []]);
    expect(await findInDatabase(server.db, [mira.mobile])).toEqual([]);
  });

  it.each([
    ['its person', miraContacts],
    ["the profile's owner", miraInPool],
  ])('is hidden when %s is flagged later', async (_, flagged) => {
    await add(miraInPool);
    const { report } = await search(byUrl);
    const [suggestion] = (await report()).suggestions;
    await add({ ...flagged, doNotContact: true });
    expect([(await report()).suggestions, (await decide(suggestion, 'confirm')).statusCode]).toEqual([
      [],
      404,
    ]);
  });

  it('goes when its person is erased, and does not come back', async () => {
    await add(miraInPool);
    const erased = await add(miraContacts);
    expect(await suggestionsFor({ ...byUrl, skipTwins: true })).toHaveLength(1);
    await users.admin.delete(`/api/candidates/${erased}`);
    expect(await findInDatabase(server.db, [mira.personalEmail, mira.mobile])).toEqual([]);
    expect(await suggestionsFor(byUrl)).toEqual([]);
  });

  it("goes when the profile's owner is erased", async () => {
    const id = await add(miraInPool);
    expect(await suggestionsFor(byUrl)).toHaveLength(1);
    await users.admin.delete(`/api/candidates/${id}`);
    expect(await findInDatabase(server.db, ['Holt', mira.slug, mira.mobile])).toEqual([]);
  });

  it('expires', async () => {
    await add(miraInPool);
    const { report } = await search(byUrl);
    await server.db
      .updateTable('lookupSuggestions')
      .set({ expiresAt: new Date(0) })
      .execute();
    expect((await report()).suggestions).toEqual([]);
    await expireSuggestionsJob.run({}, server.services, new AbortController().signal);
    expect(await findInDatabase(server.db, [mira.mobile])).toEqual([]);
  });

  it('on a typed name saves nothing, and is not carried to a later look-up', async () => {
    expect([await fetchCandidate(typed), await people()]).toEqual([[], []]);
    expect(await suggestionsFor({ linkedInUrl: other.profileUrl })).toEqual([]);
  });

  it('is not searched for under a name that the profile is known not to have', async () => {
    const id = await add({ fullName: other.name, linkedinUrls: [other.profileUrl] });
    expect(
      await suggestionsFor({ linkedInUrl: other.profileUrl, firstName: 'Mira', lastName: 'Holt' }),
    ).toEqual([]);
    prospeo.know([{ number: 5 }]);
    expect(await fetchCandidate({ ...typed, city: '', askAgain: 'true' })).toMatchObject([
      { fname: other.firstName, email_list: other.workEmail, contradicts: ['name'] },
    ]);
    expect((await personOf(id)).name).toBe(other.name);
  });
});

describe('a likely twin', () => {
  const bill = { fullName: 'Bill Stone', company: 'Acme', linkedinUrls: ['linkedin.com/in/bill-stone-1'] };
  const william = { fullName: 'William Stone', company: 'Acme Inc', emails: ['ws@example.com'] };
  const byLink = { linkedInUrl: bill.linkedinUrls[0] };

  it('is offered before anyone is paid, and merged on confirmation', async () => {
    const [id, twinId] = [await add(bill), await add(william)];
    const { body, report } = await search(byLink);
    const { suggestions } = await report();
    expect([body, suggestions]).toMatchObject([
      [],
      [{ source: 'local', personId: twinId, emails: william.emails }],
    ]);
    await decide(suggestions[0], 'confirm');
    expect((await search(byLink)).body).toMatchObject([{ personId: id, Email1: 'ws@example.com' }]);
    expect([callCount(), (await people()).length]).toEqual([0, 1]);
  });

  it('is still offered, and once, after a merge into another record', async () => {
    await add(bill);
    const otherId = await add(william);
    const personId = await add({ ...william, emails: ['stone@example.org'] });
    const before = await suggestionsFor(byLink);
    const recruiter = await server.signIn();
    await server.db.deleteFrom('lookupSuggestions').where('twinId', '=', personId).execute();
    await recruiter.post('/api/duplicates/merge', { personId, otherId });
    const { id } = before.find((each) => each.personId === otherId);
    expect(await suggestionsFor(byLink)).toMatchObject([{ id, personId }]);
  });

  it('gives way to the providers on request, and for good once it is rejected', async () => {
    await add(bill);
    await add(william);
    const [twin] = await suggestionsFor({ ...byLink, skipTwins: true });
    expect(paidCalls()).toEqual([1, 1, 1]);
    await decide(twin, 'reject');
    expect(await (await search(byLink)).report()).toMatchObject({ outcome: 'not-found', suggestions: [] });
  });

  it('is not shown under Do not contact', async () => {
    await add(bill);
    await add({ ...william, doNotContact: true });
    expect(await suggestionsFor(byLink)).toEqual([]);
  });
});

describe('when a provider fails', () => {
  it.each([
    ['prospeo', 'no-credits', 'Prospeo is out of credits.'],
    ['prospeo', 'bad-key-as-400', 'Prospeo refused the key.'],
    ['prospeo', 'deprecated', 'Prospeo refused the request.'],
    ['jobdiva', 'bad-key', 'JobDiva refused the key.'],
    ['jobdiva', 'bad-parameters', 'JobDiva refused the request.'],
    ['signalhire', 'no-credits', 'SignalHire is out of credits.'],
    ['signalhire', 'item-timeout', 'SignalHire is not working'],
    ['signalhire', 'garbage', 'SignalHire sent a reply in an unexpected form'],
    ['apollo', 'no-credits', 'Apollo is out of credits.'],
    ['apollo', 'bad-key', 'Apollo refused the key.'],
    ['apollo', 'no-scope', 'Apollo does not allow this call'],
    ['apollo', 'garbage', 'Apollo sent a reply in an unexpected form'],
  ])('names %s and its %s, and does not remember it as a miss', async (name, failure, message) => {
    await add(miraInPool);
    lookups[name].know(MIRA);
    lookups[name].fail({ name: failure });
    expect(await search(byUrl)).toMatchObject({
      status: 502,
      body: { message: expect.stringContaining(message) },
    });
    lookups[name].recover();
    const { records, suggestions } = await (await search(byUrl)).report();
    expect(records[0]?.Source ?? suggestions[0].source).toBe(name);
  });

  it("leaves Prospeo alone once the day's allowance is spent", async () => {
    prospeo.fail({ name: 'day-spent' });
    expect((await search(byUrl)).body.message).toContain('Prospeo is limiting requests.');
    expect(prospeo.calls()).toHaveLength(1);
  });

  it('goes on to the next, and records each outcome', async () => {
    prospeo.fail({ name: 'bad-key' });
    signalhire.know(MIRA);
    const { steps } = await (await search(byUrl)).report();
    expect(steps[1]).toMatchObject({ outcome: 'failed', failure: 'bad-key', needsAdmin: true });
    expect(
      await server.db.selectFrom('lookupOutcomes').selectAll().orderBy('source').execute(),
    ).toMatchObject([
      { source: 'local', outcome: 'no-match', userId: users.recruiter.user.id },
      { source: 'prospeo', outcome: 'failed', failure: 'bad-key' },
      { source: 'signalhire', outcome: 'found', wasRemembered: false },
    ]);
  });

  it.each(FINDERS.map(({ vendor }) => [vendor.id, vendor]))(
    'tests the connection to %s',
    async (_, vendor) => {
      expect(await vendor.testConnection(await server.services.vendors.require(vendor))).toMatch(
        /^Connected/,
      );
    },
  );
});

describe("Apollo's late phones", () => {
  it('arrive in the report with no second payment, without the switchboard or a dead number', async () => {
    apollo.know(MIRA);
    const { report } = await search(byUrl);
    await pollPhones();
    expect((await (await search(byUrl)).report()).latePhones).toMatchObject({
      state: 'pending',
      source: 'apollo',
    });
    await search({ ...byUrl, ...retryFlags('signalhire') });

    await pollPhones();
    expect(await report()).toMatchObject({
      latePhones: { state: 'arrived' },
      records: [{ Source: 'apollo', CellPhone: mira.mobile, WorkPhone: '', HomePhone: '', morePhones: [] }],
    });
    expect([apollo.calls('people/match').length, await credits('apollo')]).toEqual([1, 9]);
  });

  it('say which number is on a do-not-call list, under every record that has it, until it is erased', async () => {
    apollo.know([{ number: 0, doNotCall: true }]);
    apollo.releasePhones();
    const { report } = await search(byUrl);
    await pollPhones();
    const [{ personId, doNotCall }] = (await report()).records;
    const other = await add({
      fullName: 'Omar Voss',
      phones: [mira.workPhone, `${mira.mobile} x12`].map((number) => ({ number, kind: 'work' })),
    });
    const get = async (url, query = {}) => (await users.recruiter.get(url, query)).json();
    const listed = [mira.mobile];
    expect(doNotCall).toEqual(listed);
    expect(await get('/api/2.0/fetch-linkedin-candidate', byUrl)).toMatchObject([{ doNotCall: listed }]);
    expect((await get('/api/candidates')).candidates).toMatchObject([
      { doNotCall: listed },
      { doNotCall: listed },
    ]);
    expect((await get(`/api/candidates/${other}`)).phones.map((phone) => phone.doNotCall)).toEqual([
      undefined,
      true,
    ]);

    const csv = (await users.recruiter.get('/api/candidates/export', { q: 'holt', format: 'csv' })).body;
    const [header, row] = Papa.parse(csv).data;
    const column = header.indexOf(DO_NOT_CALL_HEADER);
    expect(row[column]).toContain(mira.mobile);
    expect(detectColumns(header, [row])[column]).toBeNull();

    for (const id of [other, personId]) await users.admin.delete(`/api/candidates/${id}`);
    expect(await findInDatabase(server.db, listed)).toEqual([]);
  });

  it('can be all that it has, since its placeholder is not an email', async () => {
    apollo.know([{ number: 0, workEmail: '', personalEmail: '' }]);
    apollo.releasePhones();
    const { body, report, steps } = await search(byUrl);
    expect([body, (await steps()).at(-1)]).toEqual([[], 'apollo waiting']);
    await pollPhones();
    expect((await report()).records).toMatchObject([{ Email1: '', CellPhone: mira.mobile }]);
  });

  it('are not charged for when there are none', async () => {
    apollo.know([{ number: 0, isBare: true }]);
    apollo.releasePhones();
    const { report } = await search(byUrl);
    await pollPhones();
    expect([(await report()).latePhones.state, await credits('apollo')]).toEqual(['none', 1]);
  });

  it('are awaited while in progress, and not charged for when Apollo gives up', async () => {
    apollo.know(MIRA);
    const { report } = await search(byUrl);
    apollo.fail({ name: 'in-progress', times: 1 });
    await pollPhones();
    expect([(await report()).latePhones.state, await credits('apollo')]).toEqual(['pending', 9]);
    apollo.fail({ name: 'gave-up' });
    await pollPhones();
    expect([(await report()).latePhones.state, await credits('apollo')]).toEqual(['failed', 1]);
  });

  it('are given up, with the reason, when the request expires or never ends', async () => {
    apollo.know([{ number: 0 }, { number: 1 }]);
    apollo.holdPhones();
    const expired = await search(byUrl);
    apollo.fail({ name: 'expired', times: 1 });
    await pollPhones();
    const endless = await search({ linkedInUrl: fictionalPerson(1).profileUrl });
    await server.db
      .updateTable('latePhones')
      .set({ askedAt: new Date(0) })
      .execute();
    await pollPhones();
    expect((await expired.report()).latePhones.state).toBe('failed');
    expect((await endless.report()).latePhones.reason).toBe('Apollo sent nothing within 6 hours.');
    const months = await server.db
      .selectFrom('vendorMonths')
      .selectAll()
      .where('vendor', '=', 'apollo')
      .execute();
    expect(months.reduce((sum, month) => sum + month.credits, 0)).toBe(2);
  });

  it.each(['skipped', 'not_attempted', null])(
    'are neither awaited nor charged for when the order is %s',
    async (status) => {
      apollo.know(MIRA);
      apollo.skipPhones(status);
      const { report } = await search(byUrl);
      await pollPhones();
      expect([(await report()).latePhones, await credits('apollo'), apollo.calls('webhook_result')]).toEqual([
        null,
        1,
        [],
      ]);
    },
  );
});

describe('by name', () => {
  it('searches the pool on any of the four parameters', async () => {
    await add({
      fullName: "Zoë M. O'Neil",
      company: "L'Oréal Inc.",
      location: 'Montréal, QC',
      emails: ['zoe@example.com'],
    });
    await add({
      fullName: 'Zoey Neilson',
      company: 'Example Bank',
      location: 'Austin, TX',
      emails: ['zoey@example.com'],
    });
    for (const query of [
      { firstName: 'zoe' },
      { lastName: 'ONeil' },
      { city: 'montreal' },
      { currentEmployer: 'loreal' },
    ]) {
      expect((await search(query)).body).toMatchObject([{ Source: 'local', Email1: 'zoe@example.com' }]);
    }
    expect((await search({ firstName: 'Zoe', city: 'Austin' })).body).toEqual([]);
    expect(callCount()).toBe(0);
  });

  it('pays SignalHire only for namesakes who fit, even in a city that it does not know', async () => {
    signalhire.know([namesake, { number: 0, city: 'Nowhere' }]);
    const { body } = await search({ ...byName, city: 'Nowhere' });
    expect(body).toMatchObject([{ Source: 'signalhire', Email1: mira.personalEmail }]);
    expect([await credits('signalhire'), prospeo.calls()]).toEqual([1, []]);
  });

  it("drops Apollo's pick when neither city nor employer agrees", async () => {
    apollo.know([namesake]);
    const { body, steps } = await search({ ...byName, city: 'Dallas', currentEmployer: 'Example Freight' });
    expect([body, (await steps()).at(-1), await people()]).toEqual([[], 'apollo unconfirmed', []]);
  });

  it('says which typed field a match contradicts', async () => {
    apollo.know(MIRA);
    const { body, report } = await search({ ...byName, city: 'Tulsa', currentEmployer: mira.company });
    expect([body, (await report()).records]).toMatchObject([
      [{ contradicts: ['city'] }],
      [{ contradicts: ['city'] }],
    ]);
  });

  it('never attaches a match by name alone to a namesake in the pool', async () => {
    const id = await add({ fullName: 'Mira Holt' });
    apollo.know(MIRA);
    const { body, report } = await search(byName);
    expect(body[0].personId).not.toBe(id);
    expect((await report()).steps.at(-1).message).toMatch(/Only the name was compared/);
  });
});

describe("people's wishes", () => {
  it('asks no provider about someone marked Do not contact', async () => {
    await add({ ...miraInPool, emails: [mira.workEmail], doNotContact: true });
    for (const query of [byUrl, { ...byUrl, skipLocal: true }, byName, { ...byName, skipLocal: true }]) {
      const { status, body, report } = await search(query);
      expect([status, body.message, (await report()).records]).toEqual([
        409,
        expect.stringContaining('Do not contact'),
        [],
      ]);
    }
    expect(callCount()).toBe(0);
  });

  it('asks no provider about a scan, however unlike anyone who opted out, until it is checked', async () => {
    const id = await add({ ...miraInPool, fullName: 'Wlra Xeldt', ocrFields: ['linkedinUrls'] });
    const person = `/api/candidates/${id}`;
    await users.recruiter.patch(person, { title: 'Nurse' });
    expect(await search(byUrl)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Check the scan') },
    });
    // A misread link is a stranger's, even once the name is known.
    await users.recruiter.patch(person, { name: mira.name });
    expect([(await search(byUrl)).status, callCount()]).toEqual([409, 0]);

    const { linkedinUrl, hasUncheckedScan } = await personOf(id);
    await users.recruiter.patch(person, { linkedinUrl });
    expect([hasUncheckedScan, (await personOf(id)).hasUncheckedScan]).toEqual([true, false]);
    expect((await search(byUrl)).status).toBe(200);
    expect(callCount()).toBeGreaterThan(0);
  });

  it('asks no provider about a name that could be theirs, and shows no link of theirs', async () => {
    const link = 'linkedin.com/in/william-stone-1';
    await add({
      fullName: 'William Stone',
      company: 'Acme',
      linkedinUrls: [link],
      emails: ['ws@example.com'],
      doNotContact: true,
    });
    expect((await search({ firstName: 'Bill', lastName: 'Stone', city: 'Waco' })).status).toBe(409);
    await add({
      fullName: 'Tina Voss',
      company: 'Acme',
      emails: ['tina@example.com', 'ws@example.com'],
      linkedinUrls: [link],
    });
    expect((await search({ currentEmployer: 'Acme' })).body).toMatchObject([
      { FirstName: 'Tina', Email1: 'tina@example.com', Email2: '', linkedInUrl: '' },
      { FirstName: 'William', doNotContact: true, Email1: '', linkedInUrl: '' },
    ]);
    expect([(await search({ linkedInUrl: link })).status, callCount()]).toEqual([409, 0]);
  });

  it('asks no further provider once a flag is set in the middle of a look-up', async () => {
    await add(miraInPool);
    const { vendors } = server.services;
    const connect = vendors.connect.bind(vendors);
    const spy = jest.spyOn(vendors, 'connect').mockImplementation(async (vendor, caller) => {
      if (vendor.id === 'signalhire') await add({ ...miraInPool, doNotContact: true });
      return connect(vendor, caller);
    });
    const { status } = await search(byUrl);
    spy.mockRestore();
    expect([status, paidCalls()]).toEqual([409, [1, 0, 0]]);
  });

  describe('after an erasure, a search by name', () => {
    const william = { number: 0, name: 'William Stone', firstName: 'William', lastName: 'Stone' };
    const stone = (firstName, more = {}) =>
      search({ ...NAME_SEARCH_FLAGS, firstName, lastName: 'stone', ...more });
    const spent = async () => [await credits('signalhire'), await credits('apollo')];
    beforeEach(async () => {
      for (const provider of [signalhire, apollo]) provider.know([william]);
      await users.admin.delete(`/api/candidates/${(await stone('William')).body[0].personId}`);
    });

    it('pays for no new wording', async () => {
      const before = await spent();
      for (const [firstName, more] of [
        ['WILLIAM', { city: 'Dallas' }],
        ['Bill', {}],
        ['Will', { currentEmployer: mira.company }],
        ['William', { city: 'Tulsa' }],
        ['William', { currentEmployer: 'Globex' }],
      ]) {
        expect((await stone(firstName, more)).status).toBe(409);
      }
      expect([await spent(), await findInDatabase(server.db, ['Stone'])]).toEqual([before, []]);
    });

    it('pays for none where the pool has a namesake in the same or another city', async () => {
      for (const location of ['Dallas, TX', 'Tulsa, OK']) await add({ fullName: 'William Stone', location });
      const before = await spent();
      for (const city of ['Dallas', 'Tulsa']) expect((await stone('Bill', { city })).status).toBe(409);
      expect(await spent()).toEqual(before);
    });

    it('asks nobody about a surname of several words, joined up or typed first', async () => {
      await users.admin.delete(
        `/api/candidates/${await add({ firstName: 'Katherine', lastName: 'Van Dyke' })}`,
      );
      const before = callCount();
      for (const [firstName, lastName] of [
        ['Kathy', 'VanDyke'],
        ['Van Dyke', 'Kate'],
      ])
        expect((await search({ ...NAME_SEARCH_FLAGS, firstName, lastName })).status).toBe(409);
      expect(callCount()).toBe(before);
    });

    it('asks nobody about a name that is cut short, or written out', async () => {
      for (const fullName of ['Venkatesh Iyer', 'Subra Menon'])
        await users.admin.delete(`/api/candidates/${await add({ fullName })}`);
      const status = async (name) => {
        const [firstName, lastName] = name.split(' ');
        return (await search({ ...NAME_SEARCH_FLAGS, firstName, lastName })).status;
      };
      const before = callCount();
      for (const name of ['Venkat Iyer', 'Venkatesh I', 'Subramanian Menon'])
        expect(await status(name)).toBe(409);
      expect(callCount()).toBe(before);
      expect(await status('Venkatraman Iyer')).not.toBe(409);
    });

    it('pays once at most for someone whose erasure left no name', async () => {
      await server.db.deleteFrom('erasedNames').execute();
      signalhire.know([]);
      for (const city of ['Tulsa', 'Waco', 'Dallas']) await stone('William', { city });
      expect(apollo.calls('people/match')).toHaveLength(1);
    });

    it('still finds a namesake who is known to be someone else', async () => {
      const elsewhere = { ...william, number: 1, city: 'Tulsa', company: 'Globex' };
      signalhire.know([william, elsewhere]);
      expect((await stone('William', { city: 'Tulsa' })).body).toMatchObject([
        { Email1: fictionalPerson(1).personalEmail },
      ]);

      await add({ fullName: 'William Stone', company: 'Initech' });
      apollo.know([{ ...william, number: 2, company: 'Initech' }]);
      expect((await stone('William', { currentEmployer: 'Initech' })).body).toMatchObject([
        { Source: 'apollo' },
      ]);
    });
  });

  it('withholds what a provider found once it turns out to be such a person', async () => {
    await add({ fullName: mira.name, emails: [mira.workEmail], doNotContact: true });
    prospeo.know(MIRA);
    expect((await search(byUrl)).status).toBe(409);
  });

  it('leaves nothing of an erased person, and neither looks them up nor brings them back', async () => {
    signalhire.know(MIRA);
    apollo.know(MIRA);
    const { body, report } = await search(byUrl);
    await search({ ...byUrl, ...retryFlags('signalhire') });
    await mark({ value: '1', phone: mira.mobile });
    await users.admin.delete(`/api/candidates/${body[0].personId}`);
    const calls = callCount();

    await pollPhones();
    expect(await search(byUrl)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('erased') },
    });
    expect([callCount(), (await report()).records]).toEqual([calls, []]);
    expect((await search({ ...byName, city: 'Dallas' })).status).toBe(409);
    const callsToFindOut = callCount();
    expect((await search({ ...byName, city: 'Dallas', ...retryFlags('signalhire') })).status).toBe(409);
    expect(callCount()).toBe(callsToFindOut);
    expect(await findInDatabase(server.db, ['Holt', mira.mobile, mira.personalEmail])).toEqual([]);
  });
});

describe("a phone's mark", () => {
  it("follows the number to later look-ups and to the person's page", async () => {
    const id = await add({ ...miraInPool, phones: [{ number: '+12145550177', kind: 'cell' }] });
    signalhire.know(MIRA);
    await search({ ...byUrl, ...retryFlags('local') });
    expect((await mark({ value: '0' })).statusCode).toBe(200);

    expect((await search({ ...byUrl, ...retryFlags('local') })).body).toMatchObject([
      { CellPhone: mira.mobile, phone1_verified: '0' },
    ]);
    expect((await search(byUrl)).body).toMatchObject([
      {
        CellPhone: '+12145550177',
        phone1_verified: '',
        HomePhone: '',
        morePhones: [{ number: mira.mobile, mark: '0' }],
      },
    ]);
    const marks = async () =>
      (await users.recruiter.get(`/api/candidates/${id}`)).json().phones.map((phone) => phone.mark);
    expect(await marks()).toEqual([undefined, undefined, '0']);
    await mark({ value: '', phone: mira.mobile });
    expect(await marks()).toEqual([undefined, undefined, undefined]);
  });

  it('gives way to another number, and stays on the one that was shown in its field', async () => {
    const [wrong, right] = ['+12145550177', '+12145550178'];
    await add({ ...miraInPool, phones: [wrong, right].map((number) => ({ number, kind: 'cell' })) });
    await search(byUrl);
    await mark({ value: '1' });
    await mark({ value: '0' });
    await mark({ value: '0' });
    expect(await fetchCandidate(byUrl)).toMatchObject([
      { phone_list: `,,${right}`, incorrectPhones: [wrong] },
    ]);
    await mark({ value: '1' });
    expect((await search(byUrl)).body).toMatchObject([
      { CellPhone: right, phone1_verified: '1', morePhones: [{ number: wrong, mark: '0' }] },
    ]);
  });

  it.each([
    [{ linkedInUrl: undefined }, 400, 'LinkedIn URL is required for verification'],
    [{ value: 'yes' }, 400, 'The mark must be'],
    [{ field: 'phone3_verified' }, 404, 'no such phone'],
    [{ phone: '+12145550188' }, 404, 'no such phone'],
    [{ linkedInUrl: 'linkedin.com/in/someone-else' }, 404, 'Look it up first'],
  ])('is refused for %j', async (change, status, message) => {
    await add({ ...miraInPool, phones: [{ number: mira.mobile, kind: 'cell' }] });
    const response = await mark({ value: '1', ...change });
    expect([response.statusCode, response.json().message]).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  });
});

it('fetches a candidate, finding them in JobDiva by the name and place that were typed, once that is confirmed', async () => {
  jobdiva.know([namesake, ...MIRA]);
  const query = { ...byUrl, fname: 'mira', lname: 'holt', city: 'Dallas', state: 'Texas' };
  const { headers } = await users.recruiter.get('/api/2.0/fetch-linkedin-candidate', query);
  const { suggestions } = (await users.recruiter.get(`/api/lookups/${headers['lookup-id']}`)).json();
  await decide(suggestions[0], 'confirm');
  expect(await fetchCandidate(query)).toEqual([
    {
      fname: 'Mira',
      lname: 'Holt',
      linkedinurl: mira.profileUrl,
      email_list: mira.personalEmail,
      phone_list: `,,${mira.mobile}`,
      city: 'Dallas',
      state: 'TX',
      country: 'United States',
    },
  ]);
});

describe('for a batch', () => {
  it('answers many links from the pool alone, in order', async () => {
    const [known, bare, blocked, erased, stranger] = fictionalPeople(5);
    const draft = ({ name, profileUrl }) => ({ fullName: name, linkedinUrls: [profileUrl] });
    await add({ ...draft(known), emails: [known.workEmail] });
    await add(draft(bare));
    await add({ ...draft(blocked), emails: [blocked.workEmail], doNotContact: true });
    await users.admin.delete(`/api/candidates/${await add(draft(erased))}`);

    const urls = [known, bare, blocked, erased, stranger, known].map(({ profileUrl }) => profileUrl);
    const results = await lookUpInPool(server.services, [...urls, 'n/a']);
    expect(results.map(({ outcome }) => outcome)).toEqual([
      'found',
      'not-found',
      'do-not-contact',
      'erased',
      'not-found',
      'found',
      'invalid',
    ]);
    expect([results[2].contacts[0].emails, callCount()]).toEqual([[], 0]);
  });

  it('gives each of many simultaneous look-ups its own person', async () => {
    const batch = fictionalPeople(12);
    prospeo.know(batch);
    const caller = { userId: users.recruiter.user.id };
    const results = await Promise.all(
      batch.map(({ profileUrl }) => lookUpContact(server.services, { linkedInUrl: profileUrl }, { caller })),
    );
    expect(results.map(({ contacts }) => contacts[0].emails)).toEqual(
      batch.map(({ workEmail }) => [workEmail]),
    );
  });

  it('leaves out the vendors that it has stopped using, and says what a look-up can cost', async () => {
    const options = {
      caller: { userId: users.recruiter.user.id, background: true },
      without: ['prospeo', 'signalhire', 'apollo'],
    };
    expect((await lookUpContact(server.services, byUrl, options)).message).toMatch(
      /Only the talent pool was searched/,
    );
    expect(callCount()).toBe(0);
    expect((await lookupCosts(server.services)).map(({ mostCredits }) => mostCredits)).toEqual([10, 0, 1, 9]);
  });
});
