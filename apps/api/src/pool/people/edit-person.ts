import { randomUUID } from 'node:crypto';
import { foldText, PERSON_LIMITS, type PersonEdit, type PersonField } from '@sourcedesk/contracts';
import type { Trx } from '../../platform/database/schema';
import { fillingsOf } from '../../platform/feature';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import { refuseErasedPerson, refuseErasedValues } from './erasing/erased-keys';
import { hasUncheckedScan } from './opt-outs/unchecked-scans';
import type { PersonDraft } from './person-draft';
import { asTyped, readLocalPhone } from './phones/read-local-phone';
import { companyCountry } from './phones/with-phone-countries';
import { buildProfile, type Profile } from './records/build-profile';
import { claimKey, claimsIn } from './records/claims';
import { requireRecord } from './records/load-records';
import { changePool } from './records/lock-pool';
import { normaliseDraft } from './records/normalise-draft';
import { TEXT_FIELDS, type Details, type Phone, type Sighting } from './records/person-record';
import { storeRecords } from './records/store-records';
import { addSightings, addSource } from './records/store-sightings';

declare module '../../platform/feature' {
  interface ExtensionPoints {
    /** Runs inside an edit by hand, once the person is stored. */
    onPersonEdit: (trx: Trx, services: Services, personId: number) => Promise<void>;
  }
}

/** An edit is one more sighting, which also overrules the values that it replaces, wherever they turn up again. */
export function editPerson(services: Services, id: number, userId: number, edit: PersonEdit): Promise<void> {
  const { db, secretKey } = services;
  return changePool(db, async (trx) => {
    const record = await requireRecord(trx, id);
    const details = detailsOf(edit, record.sightings, await companyCountry(trx));
    // Unlike a removed email or phone, a replaced profile is no longer theirs, and could be invited.
    if (record.optOut && details.overruled?.some((key) => key.startsWith(claimKey('linkedinUrl', '')))) {
      throw new HttpError(409, 'The LinkedIn link of someone marked Do not contact cannot be changed.');
    }
    if (claimsIn(details).length === 0 && details.overruled?.length === 0) return;
    if (await hasUncheckedScan(trx, id)) await refuseErasedPerson(trx, secretKey, details, record.isSample);
    await refuseErasedValues(trx, secretKey, details, record.isSample);

    const seen = await addSource(trx, { kind: 'edit', label: 'Edited by hand', userId });
    const sighting = {
      id: randomUUID(),
      position: 0,
      details,
      resumeFileId: null,
      resumeText: null,
      ...seen,
    };
    await addSightings(trx, [{ ...sighting, personId: id }]);
    await storeRecords(trx, [{ ...record, sightings: [...record.sightings, sighting] }]);
    for (const onEdit of fillingsOf(services, 'onPersonEdit')) await onEdit(trx, services, id);
  });
}

/** Only what differs from the profile, so that saving a form does not pin the fields that were left alone. */
function detailsOf(edit: PersonEdit, sightings: Sighting[], company: string): Details {
  const profile = buildProfile(sightings);
  const { details, removed } = contactChanges(edit, profile, company);
  const replaced = new Set<PersonField>();

  // What only OCR has read is confirmed by giving it again.
  const isNameScanned = !sightings.some((each) => each.details.name && !each.details.ocrFields);
  const isLinkScanned = !profile.contactPoints.some(
    ({ kind, isByOcr }) => !isByOcr && (kind === 'slug' || kind === 'member'),
  );

  if (edit.name !== undefined && (edit.name !== profile.name?.name || isNameScanned)) {
    details.name = read('name', { fullName: edit.name }, `"${edit.name}" is not a name.`);
    replaced.add('name');
  }
  for (const field of TEXT_FIELDS) {
    if (!isChanged(edit[field], profile[field])) continue;
    details[field] = normaliseDraft({ [field]: edit[field] }).details[field];
    replaced.add(field);
  }
  if (isChanged(edit.linkedinUrl, profile.linkedinUrl) || (edit.linkedinUrl && isLinkScanned)) {
    const url = edit.linkedinUrl;
    if (url)
      details.profiles = read(
        'profiles',
        { linkedinUrls: [url] },
        `"${url}" is not a link to a LinkedIn profile.`,
      );
    replaced.add('linkedinUrl');
  }
  const skills = skillChanges(edit, profile.skills);
  details.skills = normaliseDraft({ skills: skills.added }).details.skills;
  removed.push(...skills.removed.map((skill) => claimKey('skill', skill)));

  const superseded = sightings
    .flatMap((sighting) => claimsIn(sighting.details))
    .filter(({ field }) => replaced.has(field))
    .map(({ field, value }) => claimKey(field, value));
  return { ...details, overruled: [...new Set([...superseded, ...removed])] };
}

function skillChanges(edit: PersonEdit, held: string[]): { added: string[]; removed: string[] } {
  const { skills = held, addSkills = [], removeSkills = [] } = edit;
  const unwanted = new Set(removeSkills.map(foldText));
  const wanted = [...skills.filter((skill) => !unwanted.has(foldText(skill))), ...addSkills];
  const added = wanted.filter((skill) => !held.includes(skill));
  if (added.length > PERSON_LIMITS.listItems) {
    throw new HttpError(400, `Add at most ${PERSON_LIMITS.listItems} skills at a time.`);
  }
  const kept = new Set(wanted.map(foldText));
  return { added, removed: held.filter((skill) => !kept.has(foldText(skill))) };
}

function contactChanges(
  edit: PersonEdit,
  profile: Profile,
  company: string,
): { details: Details; removed: string[] } {
  const { addEmails = [], addPhones = [], removeEmails = [], removePhones = [] } = edit;
  const isHeld = (value: string): boolean => profile.contactPoints.some((point) => point.value === value);
  const removedEmails = removeEmails.flatMap(readEmail);
  const removedPhones = removePhones.flatMap((number) =>
    isHeld(number)
      ? number
      : readPhone(number, profile.location, company).flatMap((phone) => [
          phone.number,
          asTyped({ ...phone, local: number }),
        ]),
  );

  return {
    details: {
      emails: addEmails.flatMap(readEmail),
      phones: addPhones.flatMap(({ number: written, kind }) =>
        readPhone(written, edit.location ?? profile.location, company).map(
          ({ number, extension, local }) => ({
            number,
            extension,
            kind,
            // A later location may complete a doubtful number, but does not rewrite a whole one.
            local: number.startsWith('+') ? undefined : local,
          }),
        ),
      ),
    },
    removed: [
      ...removedEmails.filter(isHeld).map((email) => claimKey('email', email)),
      ...removedPhones.filter(isHeld).map((number) => claimKey('phone', number)),
    ],
  };
}

function readEmail(email: string): string[] {
  return read('emails', { emails: [email] }, `"${email}" is not an email address.`);
}

function readPhone(number: string, location: string | null, company: string): Phone[] {
  const draft: PersonDraft = { phones: [{ number, kind: 'other' }], location: location ?? undefined };
  return read('phones', draft, `"${number}" is not a phone number.`).map((phone) => ({
    ...phone,
    number: readLocalPhone(phone, { company }),
  }));
}

function isChanged(edited: string | null | undefined, shown: string | null): boolean {
  return edited !== undefined && (edited || null) !== shown;
}

function read<Part extends keyof Details>(
  part: Part,
  draft: PersonDraft,
  complaint: string,
): NonNullable<Details[Part]> {
  const value = normaliseDraft(draft).details[part];
  if (value === undefined) throw new HttpError(400, complaint);
  return value;
}
