import { foldText, type Education, type Employment, type SocialLinks } from '@sourcedesk/contracts';
import { isVaguerPlace } from '../../places/is-vaguer';
import { employerKey } from '../names/employer-key';
import { overruledBy, type IsOverruled } from './claims';
import { combineEmployments, titleKey } from './combine-employments';
import { contactPointsIn, type ContactPoint } from './contact-points';
import { hasRealTitle, headlineIn } from './headline';
import { oldestFirst, type Details, type PersonName, type Sighting, type TextField } from './person-record';
import { uniqueBy } from './unique-by';

/** What is shown of a person today. */
export interface Profile extends Record<TextField, string | null> {
  name: PersonName | null;
  linkedinUrl: string | null;
  contactPoints: ContactPoint[];
  skills: string[];
  links: SocialLinks;
  /** As last stated, whatever the jobs add up to. */
  experienceMonths: number | null;
  jobs: Employment[];
  education: Education[];
  resumeFileId: string | null;
  activeAt: Date | null;
}

/** Lists add up, and the newest value of any other field wins, unless an edit has overruled it. */
export function buildProfile(unordered: Sighting[]): Profile {
  const sightings = oldestFirst(unordered);
  const history = sightings.map(({ details }) => details);
  const isOverruled = overruledBy(history);

  function newest(field: TextField, among = history): string | null {
    return among.reduce<string | null>((shown, { [field]: value, overruled }) => {
      if (!value || isOverruled(field, value)) return shown;
      if (shown === null || overruled) return value;
      const addsNothing =
        foldText(shown) === foldText(value) || (field === 'location' && isVaguerPlace(value, shown));
      return addsNothing ? shown : value;
    }, null);
  }

  function linkAmong(among: Details[]): string | undefined {
    const profiles = among
      .flatMap((details) => details.profiles ?? [])
      .filter(({ url }) => !isOverruled('linkedinUrl', url));
    return (profiles.find(({ kind }) => kind === 'slug') ?? profiles[0])?.url;
  }

  // A typed link goes before one that OCR may have misread.
  const withTypedLinks = history.filter(({ ocrFields }) => !ocrFields?.includes('linkedinUrls'));
  const resume = sightings.findLast(({ resumeFileId }) => resumeFileId);
  const lastActive = history
    .flatMap(({ activeAt }) => activeAt ?? [])
    .sort()
    .at(-1);

  return {
    name: fullestName(history, isOverruled),
    ...withHeadline(newest('title', history.filter(hasRealTitle)), newest('company'), history, isOverruled),
    location: newest('location'),
    summary: newest('summary'),
    rate: newest('rate'),
    availability: newest('availability'),
    workAuthorisation: newest('workAuthorisation'),
    linkedinUrl: linkAmong(withTypedLinks) ?? linkAmong(history) ?? null,
    contactPoints: contactPointsIn(sightings, isOverruled),
    skills: combineSkills(history).filter((skill) => !isOverruled('skill', skill)),
    links: history.reduce<SocialLinks>((links, details) => ({ ...links, ...details.links }), {}),
    experienceMonths: statedExperience(sightings),
    jobs: combineEmployments(history),
    education: uniqueBy(
      history.toReversed().flatMap((details) => details.education ?? []),
      ({ school, degree }) => foldText(`${school ?? ''}|${degree ?? ''}`),
    ),
    resumeFileId: resume?.resumeFileId ?? null,
    activeAt: lastActive ? new Date(lastActive) : (resume?.seenAt ?? null),
  };
}

export function statedExperience(sightings: Sighting[]): number | null {
  return (
    oldestFirst(sightings)
      .flatMap(({ details }) => details.experienceMonths ?? [])
      .at(-1) ?? null
  );
}

/** The newest headline fills in for a missing title or company, and never replaces one. */
function withHeadline(
  title: string | null,
  company: string | null,
  history: Details[],
  isOverruled: IsOverruled,
): Pick<Profile, 'title' | 'company'> {
  const headline = title && company ? undefined : history.map(headlineIn).findLast(Boolean);
  if (!headline) return { title, company };
  const unlessOverruled = (field: TextField, value?: string): string | null =>
    value && !isOverruled(field, value) ? value : null;
  // Half of one job is never shown with half of another.
  const isOtherJob = title
    ? titleKey(title) !== titleKey(headline.title) && !isOverruled('title', headline.title)
    : company !== null &&
      employerKey(company) !== employerKey(headline.company ?? company) &&
      !isOverruled('company', headline.company ?? '');
  return {
    title: title ?? unlessOverruled('title', isOtherJob ? headline.text : headline.title),
    company: company ?? unlessOverruled('company', isOtherJob ? undefined : headline.company),
  };
}

/** A name stays as recruiters first saw it, until an edit or until "A. Lim" is spelt out. */
function fullestName(history: Details[], isOverruled: IsOverruled): PersonName | null {
  const isFull = ({ firstName, lastName }: PersonName): boolean =>
    [firstName, lastName].every((part) => part && !/^\p{Lu}\.?$/u.test(part));
  return history.reduce<PersonName | null>((shown, { name, overruled }) => {
    if (!name || isOverruled('name', name.name)) return shown;
    return !shown || overruled || (isFull(name) && !isFull(shown)) ? name : shown;
  }, null);
}

function combineSkills(history: Details[]): string[] {
  const spellings = new Map<string, string>();
  for (const { skills = [], overruled } of history) {
    for (const skill of skills) {
      const key = foldText(skill);
      if (overruled || !spellings.has(key)) spellings.set(key, skill);
    }
  }
  return [...spellings.values()];
}
