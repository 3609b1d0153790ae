import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { SAMPLE_BACKUP } from '@sourcedesk/tools/dev/sample-backup/sample-backup';
import { EXAMPLE_ACTOR } from '@sourcedesk/tools/simulators/boards/apify';
import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import { sql } from 'kysely';
import { replaceKeyCommand } from '../../app/cli/replace-key-command';
import { FEATURES } from '../../app/features';
import { seedRow } from '../../app/testing/seed-row';
import { restoreBackup } from '../../operations/backup/restoring/restore-backup';
import { saveBackup } from '../../operations/backup/saving/save-backup';
import { emptyInstallation, startOn, textOf, useScratch } from '../../operations/backup/testing/installation';
import { readToken, unsubscribeLinks } from '../../outreach/sequences/unsubscribe/links';
import { objectionTo } from '../../pool/people/opt-outs/may-contact';
import { readEnvironment } from '../environment/environment';
import { purposeIn, secretKeyFrom } from '../environment/secret-key';
import { isValidFileLink, signedFilePath } from '../files/file-links';
import { saveProvider } from '../sso/change-provider';
import { readSetup } from '../sso/setup';
import { rotateKey } from './change-key';

const [FIRST, SECOND] = [SAMPLE_BACKUP.secretKey, 'the second key of this company'];
const scratch = useScratch(() => server?.close());
const KEY_FILE = scratch('data/secret-key');
const SUBSCRIBER = { enrolmentId: 1, personId: 2, enrolledAt: 3 };
const PROVIDER = { issuer: 'https://id.example.com/', clientId: 'desk', clientSecret: 'a client secret' };
let variables, server, unsubscribeToken, clientToken, apiToken;

const under = (SECRET_KEY?: string, more = {}) => readEnvironment({ ...variables, SECRET_KEY, ...more });

async function start(key?: string) {
  server = await startOn(under(key));
  await server.signIn();
}

async function stop() {
  await server.close();
  server = undefined;
}

const isBlocked = async (number: number) =>
  Boolean(await objectionTo(server.services, { emails: [fictionalPerson(number).workEmail] }));

async function expectWhole() {
  const hunter = FEATURES.flatMap(({ vendors = [] }) => vendors).find(({ id }) => id === 'hunter');
  expect((await server.services.vendors.setupOf(hunter)).stored).toEqual(SAMPLE_BACKUP.hunter);
  const { boards } = await server.get('/api/board-sources');
  expect(boards.find(({ board }) => board === 'indeed').actor).toMatchObject({
    ...EXAMPLE_ACTOR,
    isEnabled: true,
  });
  expect([await isBlocked(7), await isBlocked(3)]).toEqual([true, false]);
  expect(readToken(server.services.secretKey, unsubscribeToken)).toEqual(SUBSCRIBER);
}

async function expectSignInsKept() {
  const { sealedLogin } = await server.db.selectFrom('mailboxes').select('sealedLogin').executeTakeFirst();
  expect(server.services.secretKey.decrypt('mailbox login', sealedLogin)).toBe('a password');
  expect((await readSetup(server.db, server.services)).client).toMatchObject(PROVIDER);
}

beforeAll(async () => {
  ({ variables } = await emptyInstallation(scratch('data')));
  await restoreBackup(FEATURES, under(FIRST), SAMPLE_BACKUP.path);
  await start(FIRST);
  const services = { ...server.services, environment: { publicUrl: 'https://desk.example.com' } };
  unsubscribeToken = unsubscribeLinks(services, SUBSCRIBER, {
    from: 'a@example.com',
    messageId: '<1@example.com>',
  }).url.split('#')[1];
  const job = await seedRow(server.db, 'job_orders', {});
  clientToken = (await server.call('POST', `/api/job-orders/${job.id}/client-links`, {}))
    .json()
    .url.split('#')[1];
  apiToken = (await server.call('POST', '/api/api-tokens', { label: 'Script' })).json();
  await saveProvider(server.db, server.services, PROVIDER);
  await seedRow(server.db, 'mailboxes', {
    sealed_login: server.services.secretKey.encrypt('mailbox login', 'a password'),
  });
});

describe('with SECRET_KEY', () => {
  it('refuses while a server runs, and without a new key', async () => {
    await expect(rotateKey(under(FIRST, { NEW_SECRET_KEY: SECOND }))).rejects.toThrow(
      'Sourcedesk is running',
    );
    await saveBackup(FEATURES, under(), scratch('first.backup'));
    await stop();
    await expect(rotateKey(under(FIRST))).rejects.toThrow('Set NEW_SECRET_KEY');
  });

  it("keeps 0.1.0's credentials and erasures, and links that are out, and can be run twice", async () => {
    await rotateKey(under(FIRST, { NEW_SECRET_KEY: SECOND }));
    await rotateKey(under(FIRST, { NEW_SECRET_KEY: SECOND }));
    await expect(startOn(under(FIRST))).rejects.toThrow('was rotated out');
    await start(SECOND);
    await expectWhole();
    await expectSignInsKept();
    expect((await server.call('POST', '/api/open/review', { token: clientToken })).statusCode).toBe(200);
  });

  it('leaves the old key nothing to open, no link to forge and no way to store a credential', async () => {
    const old = secretKeyFrom(FIRST);
    await saveBackup(FEATURES, under(), scratch('second.backup'));
    const text = textOf(scratch('second.backup'));
    const sealed = text.match(/(?<=")[\da-f]+\.[\da-f]{12}\.[\w-]+/g);
    expect(sealed.map(purposeIn)).toEqual(
      expect.arrayContaining(['vendor hunter', 'mailbox login', 'actor template']),
    );
    expect(text).not.toContain('inputTemplate');
    expect(sealed.filter((value) => old.decrypt(purposeIn(value), value) !== undefined)).toEqual([]);
    expect([text.includes(FIRST), text.includes(SECOND)]).toEqual([false, false]);

    const passes = (key) => {
      const query = new URLSearchParams(signedFilePath(key, 'f').split('?')[1]);
      const link = { id: 'f', expires: Number(query.get('expires')), signature: query.get('signature') };
      return isValidFileLink(server.services.secretKey, link);
    };
    expect([passes(old), passes(server.services.secretKey)]).toEqual([false, true]);
    await expect(
      sql`update mailboxes set sealed_login = ${old.encrypt('mailbox login', 'stale')}`.execute(server.db),
    ).rejects.toThrow('retired_key');
  });

  it('restores a backup from before with the new key, and keeps what was erased or revoked since', async () => {
    const [{ id }] = (await server.get(`/api/candidates?q=${fictionalPerson(4).workEmail}`)).candidates;
    await server.call('DELETE', `/api/candidates/${id}`);
    await server.call('DELETE', `/api/api-tokens/${apiToken.id}`);
    await stop();
    expect(
      await restoreBackup(FEATURES, under(SECOND), scratch('first.backup'), { force: true }),
    ).toMatchObject({
      erasures: 'known',
      erasedAgain: 1,
      carriedOver: { counts: { 'API tokens revoked': 1 } },
    });
    await start(SECOND);
    await expectWhole();
    await expectSignInsKept();
    expect(await isBlocked(4)).toBe(true);
    await stop();
  });

  it('lets no replacement of the key forget the erased unasked', async () => {
    jest.replaceProperty(process, 'env', { ...variables, SECRET_KEY: 'a key with no past at all' });
    await expect(replaceKeyCommand.parseAsync(['--yes'], { from: 'user' })).rejects.toThrow(
      'people have been erased',
    );
    jest.restoreAllMocks();
  });
});

describe('with the key in a file', () => {
  it('changes nothing if it fails before the commit', async () => {
    writeFileSync(KEY_FILE, SECOND);
    await start();
    await sql`alter table preferences add constraint stuck check (key <> 'former-secret-keys') not valid`.execute(
      server.db,
    );
    await stop();
    await expect(rotateKey(under())).rejects.toThrow('stuck');
    await start();
    await expectWhole();
    expect(readFileSync(KEY_FILE, 'utf8')).toBe(SECOND);
    await sql`alter table preferences drop constraint stuck`.execute(server.db);
    await stop();
  });

  it('is finished by the next start if it dies after the commit', async () => {
    await rotateKey(under());
    const third = readFileSync(KEY_FILE, 'utf8');
    expect(third).not.toBe(SECOND);
    renameSync(KEY_FILE, `${KEY_FILE}.next`);
    writeFileSync(KEY_FILE, SECOND);

    await start();
    await expectWhole();
    expect([readFileSync(KEY_FILE, 'utf8'), existsSync(`${KEY_FILE}.next`)]).toEqual([third, false]);
    const [kept] = readdirSync(scratch('data')).filter((name) => name.startsWith('secret-key.old-'));
    expect(readFileSync(scratch(`data/${kept}`), 'utf8')).toBe(SECOND);
    await saveBackup(FEATURES, under(), scratch('erasures'), 'erasures');
    await stop();
  });

  it("restores 0.1.0's backup into an empty database, given the new key and a later list of erasures", async () => {
    const third = readFileSync(KEY_FILE, 'utf8');
    ({ variables } = await emptyInstallation(scratch('other')));
    const restoring = (erasureFiles) =>
      restoreBackup(FEATURES, under(third), SAMPLE_BACKUP.path, { erasureFiles });
    await expect(restoring([])).rejects.toThrow('another secret key');
    expect(await restoring([scratch('erasures')])).toMatchObject({ erasedAgain: 1 });
    await start(third);
    await expectWhole();
  });
});

it('restores a backup from after a rotation into an empty database, with only the new key', async () => {
  await stop();
  ({ variables } = await emptyInstallation(scratch('third')));
  const restoring = (key) => restoreBackup(FEATURES, under(key), scratch('second.backup'));
  await expect(restoring(FIRST)).rejects.toThrow('secret key');
  await restoring(SECOND);
  await start(SECOND);
  await expectWhole();
  await expectSignInsKept();
});
