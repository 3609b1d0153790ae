import { startHunter } from '@sourcedesk/tools/simulators/email/hunter';
import { startMailServers } from '@sourcedesk/tools/simulators/email/mail-servers';
import { startReacher } from '@sourcedesk/tools/simulators/email/reacher';
import { startZeroBounce } from '@sourcedesk/tools/simulators/email/zerobounce';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { savePeople } from '../../pool/people/save-people';
import { eventually, useTestServer, type TestClient } from '../../app/testing/test-server';
import { emailCheckCosts } from './check-costs';
import { deleteStrangersChecks, loadChecks } from './check-store';
import { EMAIL_VENDORS } from './vendors/email-vendors';
import { verifyEmail } from './verify-email';

const mailServers = useSimulator(startMailServers);
const zeroBounce = useSimulator(startZeroBounce);
const hunter = useSimulator(startHunter);
const reacher = useSimulator(startReacher);
const server = useTestServer({ work: false, simulators: [mailServers, zeroBounce, hunter, reacher] });

let admin: TestClient;
beforeAll(async () => void (admin = await server.signIn('admin')));

const verify = async (email) => (await admin.post('/api/verify-email', { email })).json();
const inBatch = (email, options = {}) =>
  verifyEmail(server.services, email, { caller: { userId: admin.user.id, background: true }, ...options });
const vendorCalls = () => [zeroBounce, hunter, reacher].map((simulator) => simulator.calls().length);
const verdictsOf = async (id) => (await admin.get(`/api/candidates/${id}/email-verdicts`)).json().verdicts;
const isKept = async (address) => (await loadChecks(server.db, [address])).has(address);
const ageChecks = () =>
  server.db
    .updateTable('emailChecks')
    .set({ checkedAt: new Date('2020-01-01') })
    .execute();

async function addPerson(fullName, email, doNotContact = false) {
  const source = { kind: 'file', label: 'people.csv', userId: admin.user.id } as const;
  const [saved] = await server.db
    .transaction()
    .execute((trx) =>
      savePeople(trx, server.services, [{ fullName, emails: [email], doNotContact }], source),
    );
  return saved.personId;
}

describe('the report', () => {
  it('has a row for the built-in check and for each vendor', async () => {
    expect(await verify(' Mira+Jobs@Example.com ')).toMatchObject([
      { source: 'Built-in', status: 'valid', reason: expect.any(String) },
      { source: 'ZeroBounce', status: 'valid' },
      { source: 'Hunter', status: 'valid', score: 96 },
      { source: 'Reacher', status: 'valid' },
    ]);
    expect(zeroBounce.calls()[0].query.email).toBe('mira+jobs@example.com');
  });

  it.each([
    ['nobody@example.com', 'invalid invalid invalid invalid'],
    ['mira@catch-all.example', 'catch-all catch-all catch-all catch-all'],
    ['mira@greylist.example', 'unknown unknown unknown unknown'],
    ['mira@mailinator.com', 'risky risky risky risky'],
    ['full@example.com', 'risky risky unknown risky'],
    ['spamtrap@gmail.com', 'valid risky unknown valid'],
    ['mira..holt@example.com', 'invalid'],
    ['"mira..holt"@example.com', 'unknown'],
    ['mira@[127.0.0.1]', 'unknown'],
    ['mira@[127.0.0]', 'invalid'],
  ])("puts each source's view of %s in the same words", async (email, statuses) => {
    expect((await verify(email)).map(({ status }) => status).join(' ')).toBe(statuses);
  });

  it.each(['mira', 'mira@example.com\r\nDATA', undefined, 7])('refuses %j', async (email) => {
    const response = await admin.post('/api/verify-email', { email });
    expect([response.statusCode, response.json().message]).toEqual([
      400,
      'Please enter a valid email address.',
    ]);
  });

  it('names each failure, gives it no verdict and does not keep it', async () => {
    for (const simulator of [zeroBounce, hunter, reacher]) simulator.fail({ name: 'bad-key' });
    const [, ...rows] = await verify('joel@example.com');
    const failed = {
      status: 'unknown',
      failure: 'bad-key',
      reason: expect.stringContaining('refused the key'),
    };
    expect(rows).toMatchObject([failed, failed, failed]);
    expect(vendorCalls()).toEqual([1, 1, 1]);
    expect((await loadChecks(server.db, ['joel@example.com'])).get('joel@example.com')).toHaveLength(1);
  });

  it.each([
    ['no-credits', { failure: 'no-credits' }],
    ['claimed', { failure: 'rejected', reason: expect.stringContaining('not to process') }],
    ['garbage', { failure: 'outage' }],
    ['odd-server', { status: 'unknown' }],
    ['still-checking', { status: 'valid' }],
    ['throttled', { status: 'valid' }],
  ])("handles Hunter's %s", async (name, row) => {
    hunter.fail({ name, times: 1 });
    expect((await verify('hana@example.com'))[2]).toMatchObject(row);
  });

  it('counts only the checks that a vendor bills, and none for a connection test', async () => {
    const spent = () =>
      server.db
        .selectFrom('vendorMonths')
        .select('credits')
        .where('vendor', 'in', ['hunter', 'zerobounce'])
        .orderBy('vendor')
        .execute();
    await verify('omar@example.com');
    const before = await spent();
    await verify('omar@greylist.example');
    for (const vendor of EMAIL_VENDORS) {
      expect(await vendor.testConnection(await server.services.vendors.require(vendor))).toMatch(
        /works|answers/,
      );
    }
    expect(await spent()).toEqual(before);
    await verify('omar@example.com');
    expect(await spent()).toEqual(before.map(({ credits }) => ({ credits: credits + 1 })));
  });
});

describe('a batch', () => {
  it('can leave out all vendors or some, and knows what a check can cost', async () => {
    expect(await inBatch('elin@example.com', { builtInOnly: true })).toMatchObject({ status: 'valid' });
    expect(vendorCalls()).toEqual([0, 0, 0]);
    await inBatch('elin@example.com', { skipVendors: ['hunter'] });
    expect(vendorCalls()).toEqual([1, 0, 1]);
    expect(await emailCheckCosts(server.services)).toMatchObject(
      ['zerobounce', 'hunter', 'reacher'].map((vendorId) => ({ vendorId, credits: 1 })),
    );
  });

  it('asks again only the sources that have no recent verdict', async () => {
    hunter.fail({ name: 'no-credits', times: 1 });
    await inBatch('ravi@example.com');
    const { connections } = mailServers.traffic();
    await inBatch('ravi@example.com', { reuseRecent: true });
    expect([mailServers.traffic().connections, ...vendorCalls()]).toEqual([connections, 1, 2, 1]);
    await ageChecks();
    await inBatch('ravi@example.com', { reuseRecent: true });
    expect(vendorCalls()).toEqual([2, 3, 2]);
  });
});

describe('what is kept', () => {
  it('shows on the person with its date, and outlasts a check that could not tell', async () => {
    const id = await addPerson('Noor Haddad', 'noor@example.com');
    expect(await verdictsOf(id)).toEqual([]);
    const { checkedAt } = await inBatch('NOOR@example.com', { builtInOnly: true });
    mailServers.turnAway(421);
    expect((await inBatch('noor@example.com', { builtInOnly: true })).status).toBe('unknown');
    expect(await verdictsOf(id)).toMatchObject([{ address: 'noor@example.com', status: 'valid', checkedAt }]);
  });

  it('expires only for addresses outside the pool', async () => {
    await addPerson('Yuki Moreau', 'yuki@example.com');
    await Promise.all([verify('yuki@example.com'), verify('stranger@example.com')]);
    await ageChecks();
    await deleteStrangersChecks(server.db);
    expect([await isKept('yuki@example.com'), await isKept('stranger@example.com')]).toEqual([true, false]);
  });

  it('asks nobody about someone marked Do not contact', async () => {
    await addPerson('Felix Brandt', 'felix@example.com', true);
    expect(await verify('Felix@example.com')).toMatchObject([
      { status: 'unknown', reason: expect.stringContaining('Do not contact') },
    ]);
    expect([mailServers.traffic().lookUps.length, ...vendorCalls()]).toEqual([0, 0, 0, 0]);
  });

  it('goes with an erased person, even from a check under way, and leaves the count', async () => {
    const id = await addPerson('Tess Arden', 'tess@example.com');
    const recruiter = await server.signIn();
    await recruiter.post('/api/verify-email', { email: 'tess@example.com' });
    expect(await isKept('tess@example.com')).toBe(true);

    const underWay = inBatch('tess@example.com');
    await eventually(
      async () => hunter.calls().length,
      (calls) => calls === 2,
    );
    await admin.delete(`/api/candidates/${id}`);
    await underWay;
    expect(await verify('tess@example.com')).toMatchObject([{ reason: expect.stringContaining('erased') }]);
    expect(await isKept('tess@example.com')).toBe(false);
    expect(
      await server.db
        .selectFrom('emailVerifications')
        .select('status')
        .where('userId', '=', recruiter.user.id)
        .execute(),
    ).toEqual([{ status: 'valid' }]);
  });
});
