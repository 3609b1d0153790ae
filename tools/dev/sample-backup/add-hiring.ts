import {
  lineIdsOf,
  type Created,
  type CreatedClientLink,
  type JobOrder,
  type Review,
  type TextToCheck,
} from '@sourcedesk/contracts';
import type { CallApi } from '../../processes/api-session';
import { fictionalPerson } from '../../simulators/kit/fictional-people';
import { idOf, importFile, peopleFile } from './import-people';

/** One job, in which people are placed, submitted, rejected and erased. Gives the token of its client's link. */
export async function addHiring(call: CallApi): Promise<string> {
  const { id } = await call<Created>('POST', '/api/job-orders', {
    title: 'Data Engineer',
    client: 'Example Freight',
    location: 'Dallas, TX',
    type: 'permanent',
    openings: 3,
  });
  const job = `/api/job-orders/${id}`;
  await call('PATCH', job, { client: 'Example Bank' });
  const { clientId } = await call<JobOrder>('GET', job);
  const contact = { name: 'Sample hiring manager', email: 'hiring@bank.example', jobOrderId: id };
  await call('POST', `/api/clients/${clientId}/contacts`, contact);
  await call('PUT', `${job}/criteria`, { criteria: { titles: ['Data Engineer'], must: ['Python'] } });
  await call('PUT', `${job}/dismissals/6`);
  await call('POST', '/api/tasks', {
    title: 'Ask for references',
    dueDate: '2027-01-04',
    jobOrderId: id,
    personIds: [1],
  });

  await importFile(call, peopleFile(1, 80));
  const leaver = await idOf(call, fictionalPerson(80).workEmail);
  await call('POST', `${job}/candidates`, { personIds: [1, 2, 3, leaver] });
  await call('POST', `${job}/rejections`, { personIds: [3], by: 'us', reason: 'location' });
  await call('POST', `${job}/moves`, { stage: 'submitted', people: [{ personId: 2 }] });
  for (const personId of [1, leaver]) {
    await call('POST', `${job}/moves`, { stage: 'placed', people: [{ personId }] });
    await call('PUT', `${job}/candidates/${personId}/terms`, { startDate: '2027-02-01', fee: '15000.50' });
  }
  await call('DELETE', `/api/candidates/${leaver}`);

  const token = await addClientReview(call, job);
  await call('GET', '/api/outcomes?from=2026-01-01&to=2030-01-01');
  return token;
}

async function addClientReview(call: CallApi, job: string): Promise<string> {
  await call('PATCH', `${job}/submissions/2`, { writeUp: 'Explains their work clearly.' });
  const text = await call<TextToCheck>('GET', `${job}/submissions/1/text`);
  await call('PATCH', `${job}/submissions/1`, { approval: { fileId: text.fileId, seen: lineIdsOf(text) } });
  const { url } = await call<CreatedClientLink>('POST', `${job}/client-links`, {
    recipient: 'Sample hiring manager',
  });
  const token = new URL(url).hash.slice(1);
  const { candidates } = await call<Review>('POST', '/api/open/review', { token });
  const { id } = candidates.find(({ writeUp }) => writeUp) ?? {};
  await call('POST', '/api/open/review/decision', { token, id, decision: 'interview', comment: 'Thursday?' });
  return token;
}
