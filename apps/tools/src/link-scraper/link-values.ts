import { buildIndeedLink, indeedParametersOf, parseIndeedLink } from '@sourcedesk/contracts';

export interface LinkValues {
  keywords: string;
  location: string;
  url: string;
}

export function valuesOf(url: string): LinkValues {
  const link = parseIndeedLink(url);
  const parameters = link && indeedParametersOf(link);
  return { keywords: parameters?.get('q') ?? '', location: parameters?.get('l') ?? '', url };
}

/** A link that was pasted keeps its host and its other filters. */
export function linkFor({ keywords, location, url }: LinkValues): string {
  const link = parseIndeedLink(url);
  if (!link) return buildIndeedLink(keywords, location);
  // Such a path holds a search of its own, which would fill in for an emptied field.
  if (link.pathname.endsWith('-jobs.html')) link.pathname = '/jobs';
  for (const [name, text] of Object.entries({ q: keywords.trim(), l: location.trim() })) {
    if (text) link.searchParams.set(name, text);
    else link.searchParams.delete(name);
  }
  return link.search ? link.href : '';
}
