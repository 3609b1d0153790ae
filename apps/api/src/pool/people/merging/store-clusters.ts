import type { Trx } from '../../../platform/database/schema';
import { saveFile } from '../../../platform/files/file-store';
import { combineOptOuts, firmOptOut } from '../opt-outs/opt-out';
import type { Features } from '../person-data';
import type { PersonSource } from '../person-draft';
import { storable } from '../records/normalise-draft';
import type { PersonRecord, Sighting } from '../records/person-record';
import { reservePersonIds, storeRecords } from '../records/store-records';
import { addSightings, addSource } from '../records/store-sightings';
import type { NewSighting } from './new-sighting';
import type { Cluster } from './matcher';
import { recordMerges, type NewMerge } from './record-merges';

/** Writes what a batch changed. Returns the changed people as they now are. */
export async function storeClusters(
  trx: Trx,
  services: Features,
  clusters: Cluster[],
  source: PersonSource,
): Promise<PersonRecord[]> {
  if (clusters.length === 0) return [];
  const newIds = await reservePersonIds(trx, clusters.filter(({ records }) => records.length === 0).length);
  const seen = await addSource(trx, source, newIds.length);

  const unusedIds = [...newIds];
  const people: PersonRecord[] = [];
  const sightings: (Sighting & { personId: number })[] = [];
  const merges: NewMerge[] = [];
  for (const cluster of clusters) {
    const { records, newSightings } = cluster;
    const personId = records[0]?.id ?? unusedIds.shift();
    if (personId === undefined) throw new Error('Too few person ids were reserved');

    const added: Sighting[] = [];
    for (const { id, position, details, resume } of newSightings) {
      added.push({ id, position, details, ...seen, ...(await storeResume(trx, resume)) });
    }
    people.push({
      id: personId,
      isSample: source.kind === 'sample',
      ...combineOptOuts(records),
      ...(newSightings.some(({ details }) => details.doNotContact) && { optOut: firmOptOut() }),
      sightings: [...records.flatMap((record) => record.sightings), ...added],
    });
    sightings.push(...added.map((sighting) => ({ personId, ...sighting })));
    merges.push(...cluster.merges.map((merge) => ({ ...merge, personId })));
  }

  await addSightings(trx, sightings);
  await recordMerges(trx, services, merges);
  await storeRecords(trx, people, new Set(newIds));
  return people;
}

async function storeResume(
  trx: Trx,
  resume: NewSighting['resume'],
): Promise<Pick<Sighting, 'resumeFileId' | 'resumeText'>> {
  if (!resume) return { resumeFileId: null, resumeText: null };
  const { name, contentType, content, text } = resume;
  const file = await saveFile(trx, { ownerId: null, name: storable(name), contentType }, content);
  return { resumeFileId: file.id, resumeText: storable(text) };
}
