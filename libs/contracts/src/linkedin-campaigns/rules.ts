import { classifyLinkedInUrl, readSearchUrl } from './classify-url';
import { parseExperience } from './experience';
import {
  APPLICANT_LIMIT,
  canSearchByFields,
  PROFILE_LIMITS,
  SEARCH_FIELD_NAMES,
  type FieldSearchType,
  type SearchFieldName,
  type SearchType,
} from './options';
import type { LinkedInSearch } from './schemas';

// Each check gives its complaint in the words that both the form and the server use.

export const NO_NAME = 'Please enter a campaign name';
export const NO_PROFILE_COUNT = 'Please enter a valid number of profiles to fetch';
export const NO_FIELD = 'Please fill in at least one field.';
export const NO_RECRUITER_SEAT =
  "Your LinkedIn account does not have recruiter enabled. Only 'Search by Fields' is available.";
export const NO_APPLICANTS_URL = 'Please enter a valid linkedin recruiter job applicants url';
export const BAD_SKIP_COUNT = `Skip First N Profiles must be a whole number from 0 to ${APPLICANT_LIMIT - 1}.`;

const WRONG_URL: Record<SearchType, string> = {
  normal: 'Please enter valid search result URL.',
  recruiter: 'Please enter valid linkedin recruiter URL.',
  'sales navigator': 'Please enter valid linkedin sales navigator URL.',
  event: 'Please enter valid linkedin event URL.',
  group: 'Please enter valid linkedin group URL.',
};

export function checkProfileCount(type: SearchType, count: number): string | undefined {
  if (!Number.isInteger(count) || count < 1) return NO_PROFILE_COUNT;
  const limit = PROFILE_LIMITS[type];
  return count > limit ? `Maximum profiles limit for ${type} search is ${limit}` : undefined;
}

export function checkSearchUrl(type: SearchType, url: string): string | undefined {
  if (!url.trim()) return 'Please enter a search URL.';
  return readSearchUrl(type, url) ? undefined : WRONG_URL[type];
}

export function checkExperience(text: string): string | undefined {
  return !text.trim() || parseExperience(text)
    ? undefined
    : 'Please enter experience in years, such as 5+ or 3-5.';
}

/** Any other Recruiter list is refused, since its people would be filed as applicants. */
export function checkApplicantsUrl(url: string): string | undefined {
  return classifyLinkedInUrl(url)?.isApplicantList ? undefined : NO_APPLICANTS_URL;
}

export function checkSkipCount(count: number): string | undefined {
  return Number.isInteger(count) && count >= 0 && count < APPLICANT_LIMIT ? undefined : BAD_SKIP_COUNT;
}

/** The payload has no mode: a search is by URL when it has one, or when its type knows no other way. */
export function isByUrl({
  searchType,
  searchUrl,
}: Pick<LinkedInSearch, 'searchType' | 'searchUrl'>): boolean {
  return searchUrl !== '' || !canSearchByFields(searchType);
}

export function filledFields(search: Pick<LinkedInSearch, SearchFieldName>): SearchFieldName[] {
  return SEARCH_FIELD_NAMES.filter((field) => search[field].length > 0);
}

export function checkLinkedInSearch(search: LinkedInSearch): string | undefined {
  const { searchType, searchUrl, profilesToScrap, experience } = search;
  const wrongCount = checkProfileCount(searchType, profilesToScrap);
  if (wrongCount) return wrongCount;
  if (isByUrl(search)) return checkSearchUrl(searchType, searchUrl);
  return filledFields(search).length === 0 ? NO_FIELD : checkExperience(experience);
}

/** What answers a search by fields. */
export type FieldSearcher = FieldSearchType | 'pool';

export const SEARCHER_LABELS: Record<FieldSearcher, string> = {
  pool: 'The talent pool',
  normal: 'A normal search',
  recruiter: 'Recruiter',
  'sales navigator': 'Sales Navigator',
};

export const UNFILTERABLE: Record<FieldSearcher, SearchFieldName[]> = {
  pool: ['industry', 'seniority', 'experience'],
  normal: ['seniority', 'experience', 'skills'],
  recruiter: [],
  'sales navigator': ['skills'],
};

export interface Seats {
  is_active: boolean;
  has_recruiter: boolean;
  has_salesnavigator: boolean;
}

export function hasSeatFor(type: SearchType, seats: Seats): boolean {
  if (!seats.is_active) return false;
  if (type === 'recruiter') return seats.has_recruiter;
  return type !== 'sales navigator' || seats.has_salesnavigator;
}

/** Without the seat, LinkedIn's normal search stands in; without an account, the talent pool does. */
export function searcherFor(type: FieldSearchType, seats: Seats): FieldSearcher {
  if (!seats.is_active) return 'pool';
  return hasSeatFor(type, seats) ? type : 'normal';
}

/** Why this account cannot search by a URL of this type. */
export function checkSeatForUrl(type: SearchType, seats: Seats): string | undefined {
  if (hasSeatFor(type, seats)) return undefined;
  if (!seats.is_active) {
    const otherWay = canSearchByFields(type) ? ', or search the talent pool by fields' : '';
    return `A search by URL needs a linked LinkedIn account. Link yours under LinkedIn Account${otherWay}.`;
  }
  return type === 'recruiter'
    ? NO_RECRUITER_SEAT
    : "Your LinkedIn account does not have Sales Navigator enabled. Only 'Search by Fields' is available.";
}
