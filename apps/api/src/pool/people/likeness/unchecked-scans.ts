// When OCR loses the email altogether, only the name is left to go by. That is too little for a flag, so a person looks.
import type { Services } from '../../../platform/services';
import { ErasedHashes } from '../erasing/erased-hashes';
import { contactKeysOf, identityOf, isOnlyByOcr } from '../merging/identity';
import { findSeparations } from '../merging/separations';
import { loadRecords } from '../records/load-records';
import { findFlaggedNear } from './find-misread-twins';
import { marksOf } from './marks';
import { readScannedName } from './read-scan';
import { amongMarks, namesFitting } from './resemblance';

export const UNCHECKED_SCAN =
  'OCR found no email in their scan, and someone of a like name opted out or was erased. Open the scan, and enter its email or another detail under Edit.';

/** Whether to hold back an invitation or a paid look-up. Any edit or typed source ends the wait. */
export async function isUncheckedScan(
  { db, secretKey }: Pick<Services, 'db' | 'secretKey'>,
  personId: number | null | undefined,
): Promise<boolean> {
  const [record] = await loadRecords(db, personId ? [personId] : []);
  if (!record || record.optOutLiftedAt) return false;
  if (record.sightings.some(({ details }) => !details.ocrFields || details.emails?.length)) return false;
  const identity = identityOf(record.sightings);
  if (contactKeysOf(identity).some((key) => !isOnlyByOcr(key, identity))) return false;

  const apart = (await findSeparations(db, [record.id])).map(({ otherId }) => otherId);
  const flagged = (await findFlaggedNear(db, record)).filter(({ id }) => !apart.includes(id));
  const erased = new ErasedHashes(secretKey, record.isSample);
  const finders = [
    amongMarks(flagged.flatMap(({ sightings }) => marksOf(identityOf(sightings), []))),
    (marks: string[]) => erased.find(db, marks),
  ];
  for (const name of record.sightings.flatMap(({ details }) => readScannedName(details) ?? []))
    for (const find of finders) if ((await namesFitting(name, find)).length > 0) return true;
  return false;
}
