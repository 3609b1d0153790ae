import { KM_A_MILE, MAX_RADIUS_KM, RADIUS_MILES, type JobCriteria } from '@sourcedesk/contracts';
import { isGazetteerCountry } from '../../places/countries';
import { findPlace } from '../../places/find-place';
import { locate } from '../../places/locate';
import { MAX_REQUEST, placesIn, SKILL_CUE } from './places-in-passage';
import type { Passage } from './split-advert';

export interface JobPlace extends Pick<JobCriteria, 'location' | 'radiusMiles' | 'radiusKm' | 'remote'> {
  notes: string[];
  /** The passages without the places in them, so that none is read as a skill. */
  rest: Passage[];
}

const MAX_TRIES = 200;

/** What says that a place is the job's own, and not a client's or a market. */
const WORKPLACE_CUE =
  /\b(?:(?:based|located|role|position|job|work(?:ing)?|on-?site|hybrid|remote(?:ly)?|office|hiring|live|living|resident?|anywhere) (?:is )?(?:in|near|within|from)|(?:relocat\w+|commute) to|(?:miles?|km) (?:radius )?(?:of|from|around)|(?:join|in|at) our(?: \w+ in)?) (?:the |our )?(?:greater |central )?$/i;
const NAMED_PLACE = /\b(?:in|near) (\p{Lu}\p{Ll}+(?:,? \p{Lu}\p{L}+){0,2})/u;
/** A job board shows the place among an advert's first lines, with no label. */
const HEADER_LINES = 6;
const RADIUS =
  /\b(\d{1,4})[ -]?(miles?|mi|km|kilomet\w+)\b(?: radius| of| from| around)|\bwithin (\d{1,4}) ?(miles?|mi|kms?|kilomet\w+)\b/i;
const REMOTE =
  /\bremote(?:ly)?\b(?! (?:monitor|sens|site|support|desktop|access|patient|control|team|area|location|user|office))|\bwork from (?:home|anywhere)\b|\bwfh\b/i;
const NOT_REMOTE =
  /\b(?:no|not|non|never|cannot|isn['’]t)\b[^.,;]{0,25}\bremote|\bremote\b[^.,;]{0,15}\b(?:no|not)\b|\bhybrid\b(?! (?:cloud|environments|infra|architect|apps?\b|mobile|vehicle))|\bdays? remote/i;
/** Some days here and some there, unlike "on call 2 days a week". */
const SPLIT_WEEK =
  /^(?=.*\bdays? (?:a|per) week\b).*(?:\b(?:office|on-?site|remote|home|wfh)|week (?:in|at)\b)/i;
const HEADQUARTERS =
  /(?:\b[Hh]eadquartered|\bwith (?:its )?(?:headquarters|HQ)|(?<=…, )based) in \p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,2}(?:, \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?)?/u;

/** Where the work is. `isWork` says what is a skill or a role, and so keeps "in Java" and "in Spring" from being towns. */
export function findJobPlace(advert: Passage[], isWork: (name: string) => boolean): JobPlace {
  const passages = withHeadquartersApart(advert);
  let tries = 0;
  const mayTry = (): boolean => tries++ < MAX_TRIES;
  const labelled = passages.filter(({ topic }) => topic === 'place');
  const ofRole = passages.filter(({ topic }) => !['place', 'other', 'company'].includes(topic));
  const isMeant = (name: string, { text, topic }: Passage): boolean =>
    !isAbroad(name) ||
    topic === 'place' ||
    (text === passages[0]?.text && (passages.length === 1 || text.length < MAX_REQUEST)) ||
    WORKPLACE_CUE.test(text.slice(0, text.indexOf(name))) ||
    (passages.slice(0, HEADER_LINES).some((line) => line.text === text) && fillsItsPart(name, text));
  const found = new Map(
    [...labelled, ...ofRole].map((passage) => [
      passage,
      placesIn(passage, isWork, mayTry).filter((name) => isMeant(name, passage)),
    ]),
  );

  const texts = [...found.keys()].map(({ text }) => text);
  const remote =
    texts.some((text) => REMOTE.test(text)) &&
    !texts.some((text) => NOT_REMOTE.test(text) || SPLIT_WEEK.test(text));
  const labels = [...found.values()].flat().map(labelOf);
  const ofLabel = labelled.flatMap((passage) => found.get(passage) ?? []).length;
  const isUnplaced = labelled.length > 0 ? ofLabel === 0 : labels.length === 0;
  const unknown = isUnplaced && !remote && unknownPlace([...found.keys()], isWork);
  // A state in passing, as in "a Texas licence", gives way to a town.
  const towns = labels.filter((label) => findPlace(label)?.kind === 'city');
  const asked =
    (ofLabel > 0 ? labels[0] : undefined) ?? towns.find((label) => !isAbroad(label)) ?? towns[0] ?? labels[0];
  const companys = asked || remote || unknown ? undefined : companyTown(passages, isWork, mayTry);
  const others = [...new Set(labels.slice(0, ofLabel))].slice(1);

  return {
    location: unknown ? null : (asked ?? companys ?? null),
    ...radiusIn(texts),
    remote,
    notes: [
      unknown && `“${unknown}” is not in our list of locations, so none filters.`,
      companys && `${companys} is from the text about the company. Check that the job is there.`,
      others.length > 0 && `One location filters at a time. The job also names ${others.join('; ')}.`,
    ].filter((note) => typeof note === 'string'),
    rest: passages.map((passage) => ({
      ...passage,
      text: (found.get(passage) ?? []).reduce((text, name) => text.replace(name, '…'), passage.text),
    })),
  };
}

/** In "Acme, headquartered in Chicago, is hiring in Reno", Chicago is text about the company. */
function withHeadquartersApart(passages: Passage[]): Passage[] {
  return passages.flatMap(({ text, topic }): Passage[] => {
    const [seat] = (topic === 'general' && HEADQUARTERS.exec(text)) || [];
    if (!seat) return [{ text, topic }];
    return [
      { text: text.replace(seat, '…'), topic },
      { text: seat, topic: 'other' },
    ];
  });
}

function companyTown(
  passages: Passage[],
  isWork: (name: string) => boolean,
  mayTry: () => boolean,
): string | undefined {
  const named = passages
    .filter(({ topic }) => topic === 'other')
    .flatMap((passage) => placesIn(passage, isWork, mayTry))
    .flatMap((name) => findPlace(name) ?? [])
    .filter(({ kind }) => kind === 'city');
  const atHome = named.filter(({ country }) => isGazetteerCountry(country));
  const towns = atHome.length > 0 ? atHome : named;
  // Of several, any would be a guess.
  return new Set(towns.map(({ label }) => label)).size === 1 ? towns[0]?.label : undefined;
}

/** The usual spelling, unless a search would not know the place by that. */
function labelOf(name: string): string {
  const label = findPlace(name)?.label;
  return label && locate(label)?.isExact ? label : name;
}

const isAbroad = (name: string): boolean => !isGazetteerCountry(findPlace(name)?.country ?? 'US');

/** As in "London, UK | Hybrid" or "Leeds (on-site)". */
const fillsItsPart = (name: string, line: string): boolean =>
  line.split(/[|·•(]| [-–—] /).some((part) => `${part.trim()},`.startsWith(`${name},`));

/** What reads like the job's place, for when we know none in the text. */
function unknownPlace(passages: Passage[], isWork: (name: string) => boolean): string | undefined {
  const [first] = passages;
  const labelled = passages.find(
    ({ text, topic }) => topic === 'place' && /\p{Lu}/u.test(text) && !/^(?:hybrid|on-?site)\W*$/i.test(text),
  );
  const match = NAMED_PLACE.exec(first?.text ?? '');
  const isSkill = !match || isWork(match[1] ?? '') || SKILL_CUE.test(match.input.slice(0, match.index));
  return labelled?.text.slice(0, MAX_REQUEST) ?? (isSkill ? undefined : match[1]);
}

function radiusIn(texts: string[]): Pick<JobCriteria, 'radiusMiles' | 'radiusKm'> {
  const [, ...groups] = texts.map((text) => RADIUS.exec(text)).find(Boolean) ?? [];
  const [count, unit = ''] = groups.filter(Boolean);
  if (!count) return { radiusMiles: null };
  if (!/^k/i.test(unit)) return { radiusMiles: Math.min(RADIUS_MILES.max, Number(count)) };
  const radiusKm = Math.min(MAX_RADIUS_KM, Number(count));
  return { radiusMiles: Math.round(radiusKm / KM_A_MILE), radiusKm };
}
