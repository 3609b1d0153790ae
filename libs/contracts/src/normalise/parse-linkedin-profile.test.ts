import { parseLinkedInProfile } from './parse-linkedin-profile';

const MIRA = 'https://www.linkedin.com/in/mira-okafor';
const ID_TAIL = 'AAABNIBZmljdGlvbmFsLXBlcnNvbi0wMDE';

it.each([
  `${MIRA}/`,
  'linkedin.com/in/Mira-Okafor',
  'HTTP://LINKEDIN.COM/IN/MIRA-OKAFOR',
  '//www.linkedin.com/in/mira-okafor',
  'in.linkedin.com/in/mira-okafor',
  'in/mira-okafor',
  '/in/mira-okafor/',
  `${MIRA}?trk=a&utm_source=share#top`,
  `${MIRA}/fr`,
  `${MIRA}/details/experience`,
  ...['mwlite', 'mwlite/profile', 'm', 'comm'].map((prefix) => `linkedin.com/${prefix}/in/mira-okafor`),
  `${MIRA}${MIRA}`,
  `${MIRA}/${MIRA}/`,
  `${MIRA}, ${MIRA}`,
  `https://www.linkedin.com/in/${MIRA}`,
  'www.linkedin.com/in/mira-okaforwww.linkedin.com/in/mira-okafor',
  `See my profile (${MIRA}).`,
  `LinkedIn:${MIRA}`,
  `=HYPERLINK("${MIRA}","Mira")`,
  `${MIRA}%20`,
])('reads %j', (text) => {
  expect(parseLinkedInProfile(text)).toEqual({ kind: 'slug', key: 'mira-okafor', url: MIRA });
});

it.each([
  ['/in/ren%C3%A9e-dubois', 'renée-dubois'],
  ['/in/RENE\u0301E-dubois', 'renée-dubois'],
  ['/in/ren%e9e', 'ren%e9e'],
  ['/in/sales-jane-4b21a7', 'sales-jane-4b21a7'],
  ['/pub/mira-okafor/a7/576/b50', 'mira-okafor-b50576a7'],
  ['/pub/mira-okafor/0/76/5', 'mira-okafor-005076'],
])('gives %s the key %s', (path, key) => {
  const url = `https://www.linkedin.com/in/${encodeURIComponent(key)}`;
  expect(parseLinkedInProfile(`linkedin.com${path}`)).toEqual({ kind: 'slug', key, url });
});

it.each([
  [`/in/ACoAA${ID_TAIL}/`, `ACoAA${ID_TAIL}`],
  [`/sales/lead/ACwAA${ID_TAIL},NAME_SEARCH,ab1C`, `ACwAA${ID_TAIL}`],
  [`/sales/people/ACwAA${ID_TAIL}%2CNAME_SEARCH%2Cab1C`, `ACwAA${ID_TAIL}`],
  [`/talent/profile/AEMAA${ID_TAIL}?project=123`, `AEMAA${ID_TAIL}`],
  ['/profile/view?id=12345&trk=a', '12345'],
])('keeps the member id of %s, with its case', (path, key) => {
  const profile = parseLinkedInProfile(`https://www.linkedin.com${path}`);
  expect(profile).toEqual({ kind: 'member', key, url: expect.stringContaining(key) });
  expect(parseLinkedInProfile(profile.url)).toEqual(profile);
});

it('takes the member id that comes with a search result', () => {
  const link = `${MIRA}?miniProfileUrn=urn%3Ali%3Afs_miniProfile%3AACoAA${ID_TAIL}`;
  expect(parseLinkedInProfile(link)).toMatchObject({ key: 'mira-okafor', memberId: `ACoAA${ID_TAIL}` });
});

it.each([
  '',
  'mira-okafor',
  'in/out of office',
  'https://lnkd.in/abc123',
  'https://notlinkedin.com/in/mira',
  'https://linkedin.com.example.com/in/mira',
  'https://linkedin.com@example.com/in/mira',
  `https://example.com/?next=${MIRA}`,
  ...[
    'company/example',
    'school/example',
    'showcase/example',
    'feed/',
    'mwlite/me',
    'in/',
    'in/me',
    'pub/dir/Mira/Okafor',
    'sales/search/people',
    'talent/search',
  ].map((path) => `https://www.linkedin.com/${path}`),
])('finds no profile in %j', (text) => {
  expect(parseLinkedInProfile(text)).toBeNull();
});
