import {
  addDays,
  lineIdsOf,
  STAGE_CATEGORIES,
  type CandidatePage,
  type Created,
  type CreatedClientLink,
  type JobOrder,
  type Review,
  type SubmissionList,
  type TextToCheck,
} from '@sourcedesk/contracts';
import { sessionAt, signInTo, type CallApi } from '../../processes/api-session';
import { DEMO_JOBS, type DemoJob } from './demo-jobs';

export interface SeededHiring {
  jobs: { id: number; daysOld: number }[];
  /** The client's link, without the server's address. */
  reviewPath: string;
}

export const COLLEAGUE_EMAIL = 'sample.recruiter@example.com';

interface SeededJob {
  id: number;
  daysOld: number;
  personIds: number[];
}

const dayIn = (days: number): string => addDays(new Date().toLocaleDateString('en-CA'), days);

/** Does a recruiter's work on the sample people, through the calls that the screens use. */
export async function seedHiring(url: string, call: CallApi, password: string): Promise<SeededHiring> {
  const colleague = { email: COLLEAGUE_EMAIL, password };
  await call('POST', '/api/users', { ...colleague, first_name: 'Sample recruiter' });
  const { call: asColleague } = await signInTo(url, colleague);

  const [first, ...others] = DEMO_JOBS;
  const main = await seedJob(call, first);
  const jobs = [main];
  for (const job of others) jobs.push(await seedJob(job.isColleagues ? asColleague : call, job));
  await seedTasksAndCalls(call, main);
  return { jobs, reviewPath: await seedClient(url, call, main) };
}

async function seedJob(call: CallApi, { fields, search, daysOld, people }: DemoJob): Promise<SeededJob> {
  const { id } = await call<Created>('POST', '/api/job-orders', { currency: 'USD', ...fields });
  const job = `/api/job-orders/${id}`;
  const query = new URLSearchParams({ q: search, limit: String(people.length) }).toString();
  const personIds = (await call<CandidatePage>('GET', `/api/candidates?${query}`)).candidates.map(
    (each) => each.id,
  );
  await call('POST', `${job}/candidates`, { personIds });

  for (const [rank, stage] of STAGE_CATEGORIES.entries()) {
    const moving = personIds.filter(
      (_id, at) => STAGE_CATEGORIES.indexOf(people[at]?.[0] ?? 'shortlisted') >= rank,
    );
    if (rank > 0 && moving.length > 0)
      await call('POST', `${job}/moves`, { stage, people: moving.map((personId) => ({ personId })) });
  }
  await approveTexts(call, job);
  for (const [at, personId] of personIds.entries()) {
    const end = people[at]?.[1];
    if (!end) continue;
    if ('by' in end) await call('POST', `${job}/rejections`, { ...end, personIds: [personId] });
    else await call('PUT', `${job}/candidates/${personId}/terms`, { ...end, startDate: dayIn(45 - daysOld) });
  }
  if (people.filter(([stage]) => stage === 'placed').length === (fields.openings ?? 1))
    await call('PATCH', job, { status: 'closed' });
  return { id, daysOld, personIds };
}

async function approveTexts(call: CallApi, job: string): Promise<void> {
  for (const { personId } of (await call<SubmissionList>('GET', `${job}/submissions`)).submissions) {
    const submission = `${job}/submissions/${personId}`;
    const text = await call<TextToCheck>('GET', `${submission}/text`);
    await call('PATCH', submission, { approval: { fileId: text.fileId, seen: lineIdsOf(text) } });
  }
}

async function seedTasksAndCalls(call: CallApi, { id: jobOrderId, personIds }: SeededJob): Promise<void> {
  for (const [title, days, at] of [
    ['Ask for references', -2, 4],
    ['Prepare for the interview', 0, 5],
    ['Check the first week went well', 22, 3],
  ] as const)
    await call('POST', '/api/tasks', { title, dueDate: dayIn(days), jobOrderId, personIds: [personIds[at]] });
  await call('POST', '/api/tasks', { title: 'Send the weekly update', dueDate: dayIn(1), jobOrderId });

  for (const [at, outcome, note] of [
    [0, 'spoke', 'Keen, and can start at two weeks’ notice.'],
    [4, 'spoke', 'Will answer the offer by Friday.'],
    [9, 'voicemail', ''],
  ] as const)
    await call('POST', `/api/candidates/${personIds[at]}/calls`, { outcome, note });
}

/** A contact, a write-up, a link, and the client's answers on it. */
async function seedClient(url: string, call: CallApi, { id, personIds }: SeededJob): Promise<string> {
  const job = `/api/job-orders/${id}`;
  const { clientId } = await call<JobOrder>('GET', job);
  const name = 'Sample hiring manager';
  await call('POST', `/api/clients/${clientId}/contacts`, {
    name,
    email: 'hiring@bank.example',
    jobOrderId: id,
  });
  const writeUp = 'Has run payment services in production, and explains their work clearly.';
  await call('PATCH', `${job}/submissions/${personIds[0]}`, { writeUp });

  const { pathname, hash } = new URL(
    (await call<CreatedClientLink>('POST', `${job}/client-links`, { recipient: name })).url,
  );
  const token = hash.slice(1);
  const { call: asClient } = sessionAt(url, { token: '' });
  const { candidates } = await asClient<Review>('POST', '/api/open/review', { token });
  const [liked, passed] = candidates.filter((each) => each.status === 'waiting' && !each.writeUp);
  for (const [candidate, decision, comment] of [
    [liked, 'interview', 'Could we meet on Thursday?'],
    [passed, 'pass', 'Too little work with Spring for this team.'],
  ] as const)
    await asClient('POST', '/api/open/review/decision', { token, id: candidate?.id, decision, comment });
  return pathname + hash;
}
