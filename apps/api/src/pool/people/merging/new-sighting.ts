import { createHash } from 'node:crypto';
import type { ContactValue } from '../erasing/mentions';
import type { PersonDraft } from '../person-draft';
import { normaliseDraft } from '../records/normalise-draft';
import type { Details } from '../records/person-record';
import { identityIn, type Identity } from './identity';

/** A draft on its way into the pool. */
export interface NewSighting extends Pick<PersonDraft, 'poolId' | 'resume' | 'fileCountries'> {
  /** The id that its sighting will have. */
  id: string;
  /** For a row that opts out: the id of the same row without that. */
  idBeforeOptOut?: string;
  position: number;
  details: Details;
  identity: Identity;
  warnings: string[];
  /** What was taken out of it, as an erased person's own. */
  erasedValues?: ContactValue[];
}

const MAX_ID = 2 ** 31 - 1;

const asUuid = (hex: string): string =>
  [hex.slice(0, 8), hex.slice(8, 12), hex.slice(12, 16), hex.slice(16, 20), hex.slice(20, 32)].join('-');

export function toNewSighting(draft: PersonDraft, position: number, isSample: boolean): NewSighting {
  const { details, warnings } = normaliseDraft(draft);
  const { resume, poolId = 0 } = draft;
  const idOf = (...parts: (Buffer | string)[]): string => {
    const hash = createHash('sha256').update(isSample ? 'sample' : 'real');
    for (const part of parts) hash.update(part);
    return asUuid(hash.digest('hex'));
  };
  // A row with a new rate is the same row, and one with only a name would otherwise be a new person.
  const identifying = { ...details };
  identifying.rate = identifying.availability = identifying.workAuthorisation = undefined;
  identifying.experienceMonths = undefined;
  // The id is part of an exported row, so that namesakes with blank details stay two people.
  const rowId = (row: Details): string => idOf(JSON.stringify([poolId, row]));

  return {
    // OCR need not read a file the same way twice.
    id: resume ? idOf(resume.content, details.ocrFields ? '' : resume.text) : rowId(identifying),
    idBeforeOptOut:
      details.doNotContact && !resume ? rowId({ ...identifying, doNotContact: undefined }) : undefined,
    position,
    details,
    identity: identityIn(details),
    warnings,
    resume,
    fileCountries: draft.fileCountries,
    poolId: Number.isInteger(poolId) && poolId > 0 && poolId <= MAX_ID ? poolId : undefined,
  };
}
