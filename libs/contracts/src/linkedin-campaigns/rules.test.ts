import fc from 'fast-check';
import { classifyLinkedInUrl } from './classify-url';
import { parseExperience } from './experience';
import { checkProfileCount, checkSearchUrl } from './rules';

it.each([
  ['search/results/people/?keywords=sales', { type: 'normal' }],
  ['talent/search?searchContextId=1', { type: 'recruiter' }],
  ['talent/hire/7/manage/all', { type: 'recruiter' }],
  ['talent/hire/7/discover/applicants?jobId=1', { type: 'recruiter', isApplicantList: true }],
  ['sales/search/people?query=(keywords%3Aa%2520b)', { type: 'sales navigator' }],
  ['events/7123456789012345678/', { type: 'event', id: '7123456789012345678' }],
  ['events/summit20267123456789012345678/comments', { type: 'event', id: '7123456789012345678' }],
  ['groups/4321/members/', { type: 'group', id: '4321' }],
])('reads %s and leaves it unchanged', (path, expected) => {
  expect(classifyLinkedInUrl(` uk.linkedin.com/${path} `)).toEqual({
    url: `https://uk.linkedin.com/${path}`,
    ...expected,
  });
});

it.each([
  'https://www.linkedin.com/in/sales-jane',
  'https://www.linkedin.com/talent/profile/AEMAA',
  'https://www.linkedin.com/search/results/companies/?keywords=people',
  'https://www.linkedin.com/groups/',
  'https://notlinkedin.com/groups/1',
  'https://www.linkedin.com@example.com/groups/1',
  'https://example.com/?next=linkedin.com/search/results/people',
])('knows that %s lists nobody', (url) => expect(classifyLinkedInUrl(url)).toBeNull());

it('takes the search for attendees as an event, and no other search', () => {
  const search = 'https://www.linkedin.com/search/results/people/';
  expect(checkSearchUrl('event', `${search}?eventAttending=%5B%221%22%5D`)).toBeUndefined();
  expect(checkSearchUrl('event', search)).toBe('Please enter valid linkedin event URL.');
});

it('gives an id only as digits, whatever follows the path', () => {
  fc.assert(
    fc.property(fc.constantFrom('events/', 'groups/', 'events/1', 'groups/1'), fc.string(), (start, rest) => {
      expect(classifyLinkedInUrl(`linkedin.com/${start}${rest}`)?.id ?? '0').toMatch(/^\d+$/);
    }),
    { seed: 1 },
  );
});

it.each([
  ['normal', 1000],
  ['recruiter', 2500],
  ['sales navigator', 2500],
  ['event', 1000],
  ['group', 10000],
])('allows a %s search %i profiles', (type, limit) => {
  expect(checkProfileCount(type, limit)).toBeUndefined();
  expect(checkProfileCount(type, limit + 1)).toBe(`Maximum profiles limit for ${type} search is ${limit}`);
});

it.each([
  ['5', { min: 5, max: null }],
  ['5+ yrs', { min: 5, max: null }],
  ['0 – 2 years', { min: 0, max: 2 }],
  ['3 to 5', { min: 3, max: 5 }],
  ['5-3', null],
  ['99', null],
  ['senior', null],
])('reads the experience "%s"', (text, range) => expect(parseExperience(text)).toEqual(range));
