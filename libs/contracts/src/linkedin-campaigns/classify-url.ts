import { safeWebUrl } from '../normalise/safe-web-url';
import type { SearchType } from './options';

export interface LinkedInListUrl {
  type: SearchType;
  /** As it was pasted, with https in front: Sales Navigator's query does not survive being encoded again. */
  url: string;
  /** Of an event or a group. Text, because an event's id is too large for a number. */
  id?: string;
  isApplicantList?: boolean;
}

const PATHS: [SearchType, RegExp][] = [
  ['normal', /^\/search\/results\/people\/?$/i],
  ['recruiter', /^\/talent\/(?:search\/?$|hire\/[^/]+\/(?:discover|manage)(?:\/|$))/i],
  ['sales navigator', /^\/sales\/(?:search\/people\/?$|lists\/people\/[^/]+)/i],
  ['event', /^\/events\/[^/]*?(\d{1,19})(?:\/|$)/i],
  ['group', /^\/groups\/(\d+)(?:\/|$)/i],
];

/** Which list of people a link opens, by its host and path. Null for any other link. */
export function classifyLinkedInUrl(text: string): LinkedInListUrl | null {
  const href = safeWebUrl(text);
  if (!href) return null;
  const { hostname, pathname } = new URL(href);
  if (!/(?:^|\.)linkedin\.com$/.test(hostname)) return null;

  const url = text.trim().replace(/^(?:https?:)?(?:\/\/)?/i, 'https://');
  for (const [type, path] of PATHS) {
    const match = path.exec(pathname);
    if (!match) continue;
    const isApplicantList = type === 'recruiter' && /\/discover\/applicants(?:\/|$)/i.test(pathname);
    return { type, url, ...(match[1] && { id: match[1] }), ...(isApplicantList && { isApplicantList }) };
  }
  return null;
}

/** The link as a search of this type, or null. An event can also be given by the search for its attendees. */
export function readSearchUrl(type: SearchType, text: string): LinkedInListUrl | null {
  const link = classifyLinkedInUrl(text);
  const isAttendeeSearch = link?.type === 'normal' && /[?&]eventAttending=/.test(link.url);
  return link?.type === type || (type === 'event' && isAttendeeSearch) ? link : null;
}
