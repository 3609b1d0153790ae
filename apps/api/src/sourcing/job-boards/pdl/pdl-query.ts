// People Data Labs takes Elasticsearch queries on lower-case data, and no natural language.
import {
  alternativesOf,
  describeRadius,
  isAnnotation,
  JobCriteria,
  namesWork,
  NOTHING_TO_MATCH,
  type BooleanQuery,
  type CampaignCriteria,
  type ProfileField,
  type Term,
} from '@sourcedesk/contracts';
import { HttpError } from '../../../platform/http/http-error';
import { areaOf } from '../../../pool/matching/job-area';
import { otherNamesOfSkill } from '../../../pool/occupations/skill-list';
import { otherNamesOfRole } from '../../../pool/occupations/title-aliases';
import { NEAR_NOTE, readOutsideQuery } from '../search/portable-boolean';
import { MAX_TOWNS, toPdlPlace } from './pdl-place';

/** Profiles list few skills, so each further one would rule out people who have it. */
const MAX_MUSTS = 3;

export interface PdlQuery {
  must: object[];
  notes: string[];
}

/** Every record costs a credit and none is ranked, so the query filters strictly and says how. */
export function toPdlQuery({
  jobCriteria = JobCriteria.parse({}),
  booleanSearch,
}: CampaignCriteria): PdlQuery {
  const boolean = readOutsideQuery(booleanSearch ?? '');
  if (!boolean && !namesWork(jobCriteria)) throw new HttpError(400, NOTHING_TO_MATCH);
  const { minYears } = jobCriteria;
  const titles = jobCriteria.titles.flatMap(alternativesOf);
  const { place, radiusMiles } = areaOf(jobCriteria);
  // A Boolean string names the skills more exactly.
  const skills = boolean ? [] : skillsToFilterBy(jobCriteria);
  const namesSkills = jobCriteria.must.length + jobCriteria.nice.length > 0;
  const [sent, unsent] = [skills.slice(0, MAX_MUSTS), skills.slice(MAX_MUSTS)];
  const { clause: placeClause, townsAround = 0 } = place ? toPdlPlace(place, radiusMiles) : {};

  const reading = [
    titles.length > 0 && `title ${titles.map((title) => `“${title}”`).join(' or ')}`,
    sent.length > 0 && `with ${sent.join(', ')}`,
    place &&
      (townsAround > 0 ? `within ${describeRadius(jobCriteria)} of ${place.label}` : `in ${place.label}`),
    minYears && `${minYears} or more years of experience`,
    boolean &&
      (namesSkills ? 'the Boolean Search, in place of the description’s skills' : 'the Boolean Search'),
  ];
  const notes = new Set([`Read as: ${reading.filter(Boolean).join('; ')}.`]);
  if (!place) notes.add('No location filters, so people can be from anywhere.');
  if (townsAround > MAX_TOWNS) notes.add(`The radius is sent as its ${MAX_TOWNS} largest towns.`);
  if (unsent.length > 0)
    notes.add(`Only the first ${MAX_MUSTS} must-haves filter, and not ${unsent.join(', ')}.`);
  const must = [
    titles.length > 0 && titleClause(titles),
    ...sent.map(skillClause),
    placeClause,
    minYears && { range: { inferred_years_experience: { gte: minYears } } },
    boolean && toClause(boolean, notes),
  ];
  return { must: must.flatMap((clause) => clause || []), notes: [...notes] };
}

/** A "Java Developer" need not list Java too. Nice-to-haves filter only where nothing else would. */
function skillsToFilterBy({ titles, must, nice }: JobCriteria): string[] {
  if (titles.length === 0) return must.length > 0 ? must : [nice.join(' or ')];
  return must.filter(
    (skill) => !titles.every((title) => ` ${title} `.toLowerCase().includes(` ${skill.toLowerCase()} `)),
  );
}

const inLowerCase = (names: string[]): string[] => [...new Set(names.map((name) => name.toLowerCase()))];

function titleClause(titles: string[]): object {
  const names = inLowerCase([...titles, ...titles.flatMap(otherNamesOfRole)]);
  return anyOf(names.map((name) => ({ match_phrase: { 'job_title.text': name } })));
}

function skillClause(requirement: string): object {
  const names = alternativesOf(requirement);
  return { terms: { skills: inLowerCase([...names, ...names.flatMap(otherNamesOfSkill)]) } };
}

const anyOf = (should: object[]): object => ({ bool: { should } });

function toClause(query: BooleanQuery, notes: Set<string>): object {
  const each = (parts: BooleanQuery[]): object[] => parts.map((part) => toClause(part, notes));
  switch (query.kind) {
    case 'term':
      return termClause(query, notes);
    case 'near':
      notes.add(NEAR_NOTE);
      return { bool: { must: [anyOf(each(query.left)), anyOf(each(query.right))] } };
    case 'not':
      return { bool: { must_not: each([query.part]) } };
    case 'and':
      return { bool: { must: each(query.parts) } };
    case 'or':
      return anyOf(each(query.parts));
  }
}

/** A `words` field is searched word by word; a `whole` one must equal the term. */
const FIELDS: Record<ProfileField | 'any', { words: string[]; whole: string[] }> = {
  any: { words: ['job_title.text', 'headline'], whole: ['skills', 'job_company_name'] },
  title: { words: ['job_title.text'], whole: [] },
  skill: { words: [], whole: ['skills'] },
  company: { words: [], whole: ['job_company_name'] },
  school: { words: [], whole: ['education.school.name'] },
};

function termClause({ text, field, isPrefix }: Term, notes: Set<string>): object {
  const value = text.toLowerCase();
  const { words, whole } = FIELDS[field === null || isAnnotation(field) ? 'any' : field];
  if (field === 'company' || field === 'school') notes.add('company: and school: must give the whole name.');
  // Word search drops the signs, which would make C++ and C# match any lone "c".
  const byWord = /[+#]/.test(value) && whole.length > 0 ? [] : words;
  if (isPrefix) return anyOf([...byWord, ...whole].map((name) => ({ prefix: { [name]: value } })));
  return anyOf([
    ...byWord.map((name) => ({ match_phrase: { [name]: value } })),
    ...whole.map((name) => ({ term: { [name]: value } })),
  ]);
}
