import fc from 'fast-check';
import { buildProfileQuery } from './build-profile-query';

const SITE = 'site:linkedin.com/in';
const queryOf = (criteria) => buildProfileQuery({ jobName: '', city: '', state: '', ...criteria });

it.each([
  ['java AND (spring OR hibernate)', 'java AND (spring OR hibernate)'],
  ['java or c++ | go', '(java OR c++ OR go)'],
  ['“data engineer”\nnot intern', '"data engineer" -intern'],
  ['nurse AND NOT (student OR "travel nurse") icu', 'nurse -student -"travel nurse" icu'],
  ['nurse NOT (student travel)', 'nurse -(student travel)'],
  ['"research and development" -intitle:"head of"', '"research and development" -intitle:"head of"'],
  ['"data engineer', '"data engineer"'],
  ['java) (spring OR aws', 'java (spring OR aws)'],
  ['site:linkedin.com/in AND java NOT', 'java'],
])('writes %j as search engines read it', (jobName, terms) => {
  expect(queryOf({ jobName })).toBe(`${SITE} ${terms}`);
});

it("keeps the user's choice of a country's site", () => {
  expect(queryOf({ jobName: 'java site:in.linkedin.com/in/' })).toBe('site:in.linkedin.com/in/ java');
});

it.each([
  [{ city: 'Fort "Worth"', state: 'TX' }, '"Fort Worth" TX'],
  [{ city: 'Portland', state: 'OR' }, '"Portland" Oregon'],
  [{ city: 'Dallas', state: 'TX', includeRemote: true }, '("Dallas" OR remote)'],
  [{ state: 'Texas' }, '"Texas"'],
  [{ includeRemote: true }, 'remote'],
])('adds the place %j', (place, terms) => {
  expect(queryOf({ jobName: 'java', ...place })).toBe(`${SITE} java ${terms}`);
});

it('keeps the site first and the place outside any quote, whatever is typed', () => {
  const unit = fc.constantFrom('a', ' ', '"', '“', '(', ')', '-', '|', ' NOT ', ' or ', 'site:');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (jobName) => {
      const query = queryOf({ jobName, city: 'Pune' });
      return query.startsWith(`${SITE} `) && query.endsWith(' "Pune"') && query.split('"').length % 2 === 1;
    }),
    { seed: 6, numRuns: 1000 },
  );
});
