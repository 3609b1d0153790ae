import {
  INDEED_CV_LAST_UPDATED,
  indeedParametersOf,
  INVALID_INDEED_URL,
  parseIndeedLink,
  RADIUS_MILES,
  type CampaignCriteria,
} from '@sourcedesk/contracts';
import { HttpError } from '../../platform/http/http-error';

export interface LinkSearch {
  criteria: Omit<CampaignCriteria, 'noOfResultsRequired'>;
  /** Set for a search of resumes. A link to jobs would make an actor list vacancies. */
  resumeUrl?: string;
  /** What the link asks for that the criteria do not carry. */
  notes: string[];
}

const UNREAD_FILTERS = {
  'advanced search words': ['as_and', 'as_phr', 'as_any', 'as_not', 'as_ttl', 'as_cmp'],
  'date posted': ['fromage'],
  'job type': ['jt'],
  'experience level': ['explvl'],
  salary: ['salary', 'salaryType'],
  'other filters': ['sc', 'rbl', 'rbc'],
  'titles only': ['searchFields'],
  page: ['start'],
};

/** Reads the link as text. Nothing ever requests it. */
export function readLink(text: string): LinkSearch {
  const link = parseIndeedLink(text);
  if (!link) throw new HttpError(400, INVALID_INDEED_URL);
  const parameters = indeedParametersOf(link);
  const read = (name: string): string | undefined =>
    parameters
      .get(name)
      ?.replace(/\p{Cc}/gu, ' ')
      .trim() || undefined;

  const isRemote = /^(remote|anywhere)$/i.test(read('l') ?? '');
  const [keywords, location] = [read('q'), isRemote ? undefined : read('l')];
  if (!keywords && !location) {
    throw new HttpError(
      400,
      'This link has no keywords or location. Copy the address of a page of search results.',
    );
  }
  const hostCountry = /^([a-z]{2})\.indeed\.com$/.exec(link.hostname)?.[1];
  const unread = Object.entries(UNREAD_FILTERS).flatMap(([label, names]) => (names.some(read) ? label : []));
  const isResumeSearch = link.hostname.startsWith('resumes.') || link.pathname.startsWith('/resumes');
  link.hash = '';
  return {
    criteria: {
      keywords,
      location,
      country: (read('co') ?? hostCountry)?.toUpperCase(),
      radiusMiles: readRadius(read('radius')),
      cvLastUpdated: readLastUpdated(read('lmd')),
    },
    resumeUrl: isResumeSearch ? link.href : undefined,
    notes: [
      ...(isRemote ? ['The location is remote, so everywhere was searched.'] : []),
      ...(unread.length > 0 ? [`Not read from the link: ${unread.join(', ')}.`] : []),
    ],
  };
}

function readRadius(text: string | undefined): number {
  if (text === undefined) return RADIUS_MILES.default;
  if (/^\d+$/.test(text) && Number(text) <= RADIUS_MILES.max) return Number(text);
  throw new HttpError(400, `The link's radius must be a whole number of miles, up to ${RADIUS_MILES.max}.`);
}

function readLastUpdated(text: string | undefined): string | undefined {
  const known = Object.keys(INDEED_CV_LAST_UPDATED);
  if (text === undefined || known.includes(text)) return text;
  throw new HttpError(400, `The link's "lmd" (CV last updated) must be one of: ${known.join(', ')}.`);
}
