export const INVALID_INDEED_URL = 'Please enter a valid Indeed URL.';

/** Null unless the host is indeed.com or under it, which rules out indeed.com.example.net. */
export function parseIndeedLink(text: string): URL | null {
  let link: URL;
  try {
    link = new URL(text.trim());
  } catch {
    return null;
  }
  const isPlain = /^https?:$/.test(link.protocol) && !link.username && !link.password && !link.port;
  return isPlain && /(^|\.)indeed\.com$/.test(link.hostname) ? link : null;
}

/** Search engines link to `/q-java-developer-l-dallas,-tx-jobs.html`, whose path holds `q` and `l`. */
export function indeedParametersOf({ pathname, search }: URL): URLSearchParams {
  const parameters = new URLSearchParams(search);
  const [, q = '', l = ''] = /^\/(?:q-(.+?)-)?(?:l-(.+)-)?jobs\.html$/.exec(pathname) ?? [];
  const asValue = (part: string): string =>
    part.replaceAll('-', ' ').replaceAll('&', '%26').replaceAll('+', '%2B');
  new URLSearchParams(`q=${asValue(q)}&l=${asValue(l)}`).forEach((value, name) => {
    if (value && !parameters.has(name)) parameters.set(name, value);
  });
  return parameters;
}

export function buildIndeedLink(keywords: string, location: string): string {
  const filled = Object.entries({ q: keywords.trim(), l: location.trim() }).filter(([, value]) => value);
  return filled.length > 0
    ? `https://resumes.indeed.com/search?${new URLSearchParams(filled).toString()}`
    : '';
}
