import type { Erasure, OriginalRelease, SelectedIds, WaitingSuggestions } from '@sourcedesk/contracts';
import { formOf, type CallApi } from '../../processes/api-session';
import { waitFor } from '../../processes/wait-for';
import { fictionalPerson } from '../../simulators/kit/fictional-people';
import { untilNoneRuns } from '../demo/import-people';
import { idOf, importFile, peopleFile } from './import-people';

/** Apollo lists this person's mobile as do-not-call. */
const LISTED = fictionalPerson(18);

export async function addPoolWork(call: CallApi): Promise<void> {
  await call('PATCH', '/api/candidates/tags', { personIds: [1, 2], add: ['silver medal'] });
  await call('POST', '/api/candidates/1/calls', { outcome: 'spoke', note: 'Can start in May.' });
  await call('POST', '/api/saved-searches', {
    name: 'Nurses',
    filters: { q: 'nurse' },
    isShared: true,
    timeZone: 'America/Chicago',
  });
  await call('POST', '/api/universal-searches', { keywords: 'Python' });
  await untilNoneRuns(call, '/api/search/all');

  // Rows that the pool has, an opt-out, and an import that is taken back.
  await importFile(call, peopleFile(2, 0));
  const { name, workEmail } = fictionalPerson(60);
  await importFile(call, new File([`Name,Email,Opt Out\n${name},${workEmail},Yes`], 'opt-outs.csv'));
  await call('POST', `/api/imports/${await importFile(call, peopleFile(1, 61))}/undo`);

  await call('POST', '/api/2.0/linkify/search-contact', { linkedInUrl: LISTED.profileUrl });
  await waitFor(
    () => call<SelectedIds>('GET', `/api/candidates/ids?q=${encodeURIComponent(LISTED.mobile)}`),
    ({ ids }) => ids.length > 0,
  );
  await addPossibleMatches(call);
  await addFalseMatch(call);
}

/** A resume names the namesake of someone who is erased, and an admin puts its text back. */
async function addFalseMatch(call: CallApi): Promise<void> {
  const [erased, other] = [fictionalPerson(162), fictionalPerson(163)];
  await importFile(call, peopleFile(1, 162));
  const text = `${other.name}\n${other.workEmail}\n\nTrained under ${erased.name}.`;
  await importFile(call, new File([text], 'trainee.txt'));
  const { keptOriginals } = await call<Erasure>(
    'DELETE',
    `/api/candidates/${await idOf(call, erased.workEmail)}`,
  );
  const release = `/api/resumes/${keptOriginals[0]?.fileId}/original/release`;
  await call('POST', release);
  await waitFor(
    () => call<OriginalRelease>('GET', release),
    ({ state }) => state === 'released',
  );
}

/** Of the providers only JobDiva knows these two, and only by name. One match is rejected, and the other waits. */
async function addPossibleMatches(call: CallApi): Promise<void> {
  const people = [69, 99].map(fictionalPerson);
  const rows = people.map(
    ({ name, city, stateCode, profileUrl }) => `${name},"${city}, ${stateCode}",${profileUrl}`,
  );
  await importFile(call, new File([['Name,Location,LinkedIn', ...rows].join('\n')], 'links.csv'));
  const file = new File([people.map(({ profileUrl }) => profileUrl).join('\n')], 'profiles.csv');
  await call('POST', '/api/bulk-leads', formOf({ name: 'By name', file }));
  const { suggestions } = await waitFor(
    () => call<WaitingSuggestions>('GET', '/api/lookup-suggestions'),
    (waiting) => waiting.suggestions.length === people.length,
  );
  await untilNoneRuns(call, '/api/bulk-leads/all');
  await call('POST', `/api/lookup-suggestions/${suggestions[0]?.id}/reject`);
}
