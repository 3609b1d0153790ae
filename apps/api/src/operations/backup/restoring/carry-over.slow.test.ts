// One installation's life, in order. It begins as the first release left it.
import { lineIdsOf } from '@sourcedesk/contracts';
import { SAMPLE_BACKUP } from '@sourcedesk/tools/dev/sample-backup/sample-backup';
import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import { sql } from 'kysely';
import { FEATURES } from '../../../app/features';
import { seedRow } from '../../../app/testing/seed-row';
import { openUnmigrated } from '../../../platform/database/open-database';
import { sqlName } from '../../../platform/database/schema';
import { createLogger } from '../../../platform/logger';
import { objectionTo } from '../../../pool/people/opt-outs/may-contact';
import { referencesIn } from '../../../pool/people/person-data';
import { cleanedCopyOf } from '../../../pool/people/resume-files/cleaned-copies';
import { savePeople } from '../../../pool/people/save-people';
import { findInDatabase } from '../../../pool/people/testing/find-in-database';
import { resume } from '../../../pool/people/testing/use-pool';
import { saveBackup } from '../saving/save-backup';
import { emptyInstallation, startOn, useScratch } from '../testing/installation';
import { loadTables } from './load-tables';
import { runMigrations } from './rebuild-schema';
import { restoreBackup } from './restore-backup';

const scratch = useScratch(() => server?.close());
const [MONDAY, FRIDAY] = [scratch('monday'), scratch('friday')];
/** The SQL is the same on the embedded database, where a restore takes several times as long. */
const onPostgres = process.env.TEST_POSTGRES_URL ? it : it.skip;
let environment;
let server;

beforeAll(async () => void (environment = await emptyInstallation(scratch('data'))));

async function restore(path: string) {
  await server?.close();
  server = undefined;
  const restored = await restoreBackup(FEATURES, environment, path, { force: true });
  server = await startOn(environment);
  return restored;
}
const rowsOf = async (query: string) => (await sql.raw(query).execute(server.db)).rows.map(Object.values);
const objection = (recipient) => objectionTo(server.services, recipient);
const flag = (id: number, doNotContact = true) =>
  server.call('PUT', `/api/candidates/${id}/do-not-contact`, { doNotContact });
const login = async (email: string, password: string) =>
  (await server.call('POST', '/api/open/login', { email, password })).statusCode;

async function add(draft) {
  const source = { kind: 'file', label: 'later.csv', userId: 1 } as const;
  const [{ personId }] = await server.db
    .transaction()
    .execute((trx) => savePeople(trx, server.services, [draft], source));
  return personId;
}

it("keeps each kind of no that the first release's database holds, and names what it cannot read or apply", async () => {
  const { db, connection } = await openUnmigrated(environment, createLogger('error'));
  await db.transaction().execute(async (trx) => {
    await runMigrations(trx, (name) => name <= '0022-credit-holds');
    await loadTables(trx, SAMPLE_BACKUP.path);
  });
  await sql`
    update people set do_not_contact = true where id = 4;
    update users set deactivated_at = now() where id = 2;
    update phone_marks set mark = '0', marked_at = marked_at + interval '1 day', user_id = 2;
    delete from deploy_tokens;
    update invitations set status = 'cancelled' where id = 2;
    update campaigns set status = 'cancelled' where id = 4;
    delete from batches where id = 2;
    update vendor_accounts set sealed_values = null, monthly_cap = 5 where vendor = 'hunter';
    update vendor_months set credits = 40 where vendor = 'apollo';
    alter table board_actors rename settings to options;
    alter table linkedin_accounts alter linked_at type text;
  `.execute(db);
  await connection.close();

  expect((await restore(SAMPLE_BACKUP.path)).carriedOver).toEqual({
    wasLater: true,
    unreadable: ['Actors switched off', 'LinkedIn accounts disconnected'],
    counts: {
      'People marked Do not contact': 1,
      'Phone numbers marked Incorrect': 1,
      'Users deactivated': 1,
      'Deploy tokens revoked': 1,
      'Connection requests cancelled': 1,
      'Campaigns cancelled': 1,
      'Batches cancelled': 1,
      'Integrations removed': 1,
      'Monthly caps lowered': 1,
      'Monthly credit counts raised': 1,
    },
  });
  expect(await objection({ emails: [fictionalPerson(3).workEmail] })).toBe('do-not-contact');
  expect(await rowsOf('select status from invitations order by id')).toEqual([
    ['sent'],
    ['cancelled'],
    ['queued'],
  ]);
  const state = `select (select mark from phone_marks) a, (select count(*)::integer from deploy_tokens) b,
    (select status from campaigns where id = 4) c, (select status from batches where id = 2) d,
    (select id from users where deactivated_at is not null) e`;
  expect(await rowsOf(state)).toEqual([['0', 0, 'cancelled', 'cancelled', 2]]);
});

describe("over today's database", () => {
  const newcomer = { fullName: 'Ines Faro', emails: ['ines.faro@example.com'] };
  const [kim, lou] = ['kim', 'lou'].map((name) => ({
    email: `${name}@example.com`,
    first_name: name,
    password: 'the old password',
    role: 'admin',
  }));
  const NAMED = { Ben: 'Tess Arden', Kit: 'Ivo Zabriski' };
  /** Joins and is erased after the backup, so that no restored record leads to their mentions. */
  const IVO = {
    fullName: NAMED.Kit,
    emails: ['ivo@zabriski.example'],
    linkedinUrls: ['https://www.linkedin.com/in/zabriski'],
  };
  const NOOR_AS_REFEREE = 'Referee: Noor Vale, noor@vale.example';
  const fileIds = [];
  let restored, newcomerId, link, jobPath, umaId;

  beforeAll(async () => {
    await server.signIn();
    const [kimId, louId] = [
      (await server.call('POST', '/api/users', kim)).json().id,
      (await server.call('POST', '/api/users', lou)).json().id,
    ];
    const job = (await server.call('POST', '/api/job-orders', { title: 'Nurse', client: 'Acme' })).json();
    link = (await server.call('POST', `/api/job-orders/${job.id}/client-links`, {})).json();
    jobPath = `/api/job-orders/${job.id}`;
    const personId = await add({
      fullName: 'Uma Rao',
      resume: resume('cv.txt', 'EXPERIENCE\nRan a ward\nAlso quietfox'),
    });
    await server.call('POST', `${jobPath}/candidates`, { personIds: [personId] });
    await server.call('PATCH', `${jobPath}/candidates/${personId}`, { stage: 'submitted' });
    const submission = `${jobPath}/submissions/${personId}`;
    const text = (await server.call('GET', `${submission}/text`)).json();
    const approval = { fileId: text.fileId, seen: lineIdsOf(text) };
    await server.call('PATCH', submission, { approval, attachedFileId: text.fileId });
    for (const [name, referee] of Object.entries(NAMED))
      await add({ fullName: `${name} Osei`, resume: resume('cv.txt', `Referee: ${referee}`) });
    const tessId = await add({ fullName: NAMED.Ben });
    umaId = personId;
    const note = (text: string) => seedRow(server.db, 'notes', { person_id: umaId, author_id: 1, text });
    await note('Ivo Zabriski likes her');
    await note(NOOR_AS_REFEREE);
    const reused = await note('Prefers days');
    const deleted = await note('Ask Ivo Zabriski, ivo@zabriski.example');
    await server.call('PATCH', submission, { writeUp: 'Trained by Ivo Zabriski' });
    await server.call('PATCH', '/api/candidates/tags', {
      personIds: [umaId],
      add: ['Via Ivo Zabriski'],
      remove: [],
    });
    await add({ fullName: 'Pia Roth', summary: 'Deputy to Ivo Zabriski' });
    await add({ fullName: 'Rex Dunn', resume: resume('cv.txt', NOOR_AS_REFEREE) });
    const cells = JSON.stringify([IVO.fullName, '', '', IVO.emails[0], '', IVO.linkedinUrls[0], '']);
    await sql`update job_orders set description = 'Replaces Ivo Zabriski'`.execute(server.db);
    await sql`update batch_rows set cells = ${cells} where (batch_id, position) = (1, 2)`.execute(server.db);
    await sql`update scraper_rows set cells = ${cells}, pool_id = null, contacts = '["ivo@zabriski.example"]' where position = 0`.execute(
      server.db,
    );
    await sql`
      update batch_leads set profile_key = 'zabriski', url = '${sql.raw(IVO.linkedinUrls[0])}' where (batch_id, position) = (1, 2);
      update import_problems set cells = '["", "Aide to Ivo Zabriski", "", "nobody"]';
      update scraper_files set name = 'Like Ivo Zabriski.csv';
      update invitations set name = 'Ivo Zabriski', person_id = null, profile_keys = '{zabriski}' where id = 2;
    `.execute(server.db);
    // Stores the notes' words.
    expect((await server.get('/api/candidates?q=note:zabriski')).total).toBe(1);
    await sql`
      insert into invitations (run_id, owner_id, account_id, name, profile_keys, status)
      values (1, 1, 1, 'Max Orr', '{max-orr}', 'queued')
    `.execute(server.db);
    await sql`insert into report_mails (owner_id, subject, body, status) values (1, 'Weekly', '', 'queued')`.execute(
      server.db,
    );
    await saveBackup(FEATURES, environment, MONDAY);

    await server.call('PATCH', submission, {
      approval: { ...approval, strike: approval.seen.slice(-1) },
      attachedFileId: null,
    });
    await server.db.deleteFrom('notes').where('id', '=', deleted.id).execute();
    await sql`update notes set text = '[erased]', created_at = now() where id = ${reused.id}`.execute(
      server.db,
    );
    await sql`update job_orders set description = 'Nights. Took over from Ivo Zabriski'`.execute(server.db);
    for (const id of [tessId, await add(IVO)]) {
      const [{ fileId }] = (await server.call('DELETE', `/api/candidates/${id}`)).json().keptOriginals;
      await server.call('DELETE', `/api/resumes/${fileId}/original`);
      fileIds.push(fileId);
    }
    await server.call('DELETE', `/api/client-links/${link.id}`);
    newcomerId = await add(newcomer);
    await server.call('PATCH', '/api/candidates/5', { addEmails: ['gained@example.org'] });
    await server.call('POST', '/api/duplicates/merge', { personId: 5, otherId: 6 });
    for (const id of [newcomerId, 5]) await flag(id);
    await flag(4, false);

    await server.call('PUT', `/api/users/${kimId}/role`, { role: 'recruiter' });
    for (const [id, email] of [
      [kimId, 'spare@example.com'],
      [louId, kim.email],
      [kimId, lou.email],
    ])
      await server.call('PATCH', `/api/users/${id}`, { email });
    const { url } = (await server.call('POST', `/api/users/${kimId}/link`)).json();
    await server.call('POST', '/api/open/set-password', {
      token: url.split('#')[1],
      password: 'the new password',
    });
    await sql`
      insert into invitation_runs (owner_id, account_id, fingerprint, send_number) values (1, 1, 'later', 1);
      insert into invitations (run_id, owner_id, account_id, name, profile_keys, status, attempted_at)
        select max(id), 1, 1, 'Ines Faro', '{ines-faro}', 'sending', now() from invitation_runs;
      update invitations set status = 'sent', attempted_at = now(), settled_at = now() where id = 3;
      insert into invitation_claims (profile_key, owner_id, member_id, invitation_id)
        select profile_keys[1], 1, 'member', id from invitations where id > 1 and attempted_at is not null;
    `.execute(server.db);
    await server.call('POST', '/api/invitation-runs/1/cancel');
    await sql`
      update linkedin_accounts set status = 'unlinked';
      update report_mails set status = 'sent', sent_at = now() where subject = 'Weekly';
      delete from board_actors;
      insert into do_not_call_numbers (number) values ('+15125550199');
    `.execute(server.db);
    await saveBackup(FEATURES, environment, FRIDAY);
    restored = await restore(MONDAY);
  });

  it('says what it carried over', () =>
    expect(restored.carriedOver.counts).toEqual({
      'People marked Do not contact': 3,
      'Phone numbers on a do-not-call list': 1,
      'Admins made recruiters': 1,
      'Passwords changed': 1,
      "Users' emails changed": 2,
      'LinkedIn accounts disconnected': 1,
      'Connection requests sent': 2,
      'Submissions of connection requests cancelled': 1,
      'Actors switched off': 1,
      'Reports already mailed': 1,
      'Client links revoked': 1,
      'Resumes with lines struck for a client': 1,
      'Resumes no longer attached for a client': 1,
      'Original resumes deleted': 2,
      'Notes and other texts cleaned of erased people': 3,
      'Profiles and resumes cleaned of erased people': 3,
      'Tags cleaned of erased people': 1,
      "Imports' rows cleaned of erased people": 1,
      "Batches' rows cleaned of erased people": 1,
      "Scraper files' rows and names cleaned of erased people": 2,
      'Connection requests cleaned of erased people': 1,
    }));

  it('gives a client no line that was struck, and no file that was taken away', async () => {
    await server.signIn();
    expect((await server.call('GET', `${jobPath}/client-preview`)).json().candidates).toMatchObject([
      { resume: [{ lines: ['Ran a ward'] }], fileName: null },
    ]);
  });

  it('keeps deleted originals deleted, and their cleaned copies', async () => {
    for (const fileId of fileIds)
      expect(await cleanedCopyOf(server.db, fileId)).toMatchObject({
        text: 'Referee: [erased]',
        isOriginalKept: false,
      });
  });

  it('brings back no mention of someone who joined and was erased since', async () => {
    expect(await findInDatabase(server.db, ['arden', 'zabriski'])).toEqual([]);
    expect(await rowsOf(`select text from notes where person_id = ${umaId} order by id`)).toEqual([
      ['[erased] likes her'],
      [NOOR_AS_REFEREE],
      ['Prefers days'],
      ['Ask [erased], [erased]'],
    ]);
    expect(await rowsOf('select description from job_orders')).toEqual([['Nights. Took over from [erased]']]);
    for (const query of ['note:likes', 'deputy'])
      expect((await server.get(`/api/candidates?q=${query}`)).total).toBe(1);
  });

  it('remembers whom a connection request has gone to since', async () =>
    expect(
      await rowsOf(`select profile_key, status from invitation_claims join invitations on id = invitation_id
        where id > 1 and attempted_at is not null order by id`),
    ).toEqual([
      ['anika-okafor-example-2', 'sent'],
      ['ines-faro', 'unconfirmed'],
    ]));

  it("keeps a client's link revoked", async () =>
    expect(
      (await server.call('POST', '/api/open/review', { token: link.url.split('#')[1] })).statusCode,
    ).toBe(404));

  it('dates the data by the restore, so that a newer backup would not take it for a standby', async () =>
    expect(await rowsOf(`select count from activity_log where task like 'Backup restored%'`)).toEqual([[1]]));

  it('flags both halves of a later merge, and what they gained', async () => {
    for (const recipient of [{ personId: 5 }, { personId: 6 }, { emails: ['gained@example.org'] }])
      expect([recipient, await objection(recipient)]).toEqual([recipient, 'do-not-contact']);
    expect(await objection({ personId: 3 })).toBeUndefined();
  });

  it('keeps someone whom the backup lacks flagged when they are imported again, and reuses no id', async () => {
    const personId = await add({ ...newcomer, title: 'Nurse' });
    expect(await objection({ personId })).toBe('do-not-contact');
    expect(personId).toBeGreaterThan(newcomerId);
  });

  it('lets in only by the later email and password, and sends nothing more', async () => {
    expect([await login(lou.email, kim.password), await login(lou.email, 'the new password')]).toEqual([
      401, 200,
    ]);
    expect(await rowsOf(`select role from users where email = '${lou.email}'`)).toEqual([['recruiter']]);
    expect(await rowsOf(`select from invitations where status = 'queued'`)).toEqual([]);
    expect(await rowsOf(`select status from report_mails where subject = 'Weekly'`)).toEqual([['sent']]);
    expect(await rowsOf('select status from linkedin_accounts')).toEqual([['unlinked']]);
  });

  onPostgres("undoes nothing of a backup that is newer than the data, as a standby's is", async () => {
    await sql`
      update activity_log set created_at = created_at - interval '1 day';
      update users set signed_in_at = null, role = 'recruiter', password_hash = 'older', sign_in_changed_at = null;
    `.execute(server.db);
    const { carriedOver, hasActiveAdmin } = await restore(FRIDAY);
    expect([carriedOver.wasLater, hasActiveAdmin]).toEqual([false, true]);
    expect(await login(lou.email, 'the new password')).toBe(200);
    // Flagged in the replaced data, but lifted later than that.
    expect(await objection({ personId: 4 })).toBeUndefined();
  });

  onPostgres("takes only flags and hashes from another installation's data", async () => {
    await server.signIn();
    await server.call(
      'DELETE',
      `/api/candidates/${await add({ fullName: 'Noor Vale', emails: ['noor@vale.example'] })}`,
    );
    await sql`update users set created_at = now(), deactivated_at = now()`.execute(server.db);
    await add({ fullName: 'Omar Reyes', emails: ['omar.reyes@example.com'], doNotContact: true });
    await sql`insert into do_not_call_numbers (number) values ('+15125550188')`.execute(server.db);

    expect(await restore(FRIDAY)).toMatchObject({ hasActiveAdmin: true, carriedOver: { wasLater: false } });
    expect(await objection({ emails: ['omar.reyes@example.com'] })).toBe('do-not-contact');
    expect(await rowsOf('select number from do_not_call_numbers')).toContainEqual(['+15125550188']);
    // The original resume is kept, as after any erasure.
    expect(await findInDatabase(server.db, ['vale.example'])).toEqual([
      'public.file_chunks.bytes: vale.example',
    ]);
    expect(await rowsOf(`select from notes where text = 'Referee: [erased], [erased]'`)).toHaveLength(1);
  });
});

it("brings back a row of each feature's person data, except of someone erased since", async () => {
  await server.signIn();
  const [kept, erased] = [await add({ fullName: 'Ana Lim' }), await add({ fullName: 'Zora Quillfeather' })];
  const links = referencesIn(server.services).map(({ table, column }) => [sqlName(table), sqlName(column)]);
  const stored = (id) =>
    Promise.all(links.map(([table, column]) => rowsOf(`select * from ${table} where ${column} = ${id}`)));
  for (const [table, column] of links)
    for (const id of [kept, erased]) await seedRow(server.db, table, { [column]: id });
  // A restore pauses the live ones.
  await server.db.updateTable('enrolments').set({ state: 'finished' }).execute();
  const before = await stored(kept);
  await server.close();
  await saveBackup(FEATURES, environment, scratch('seeded'));
  server = await startOn(environment);
  await server.signIn();
  expect((await server.call('DELETE', `/api/candidates/${erased}`)).statusCode).toBe(200);

  await restore(scratch('seeded'));
  expect(await stored(kept)).toEqual(before);
  expect((await stored(erased)).flat()).toEqual([]);
});
