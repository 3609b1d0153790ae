import { JobCriteria } from '@sourcedesk/contracts';
import { toPdlQuery } from './pdl-query';

const queryFor = (criteria, booleanSearch = '') =>
  toPdlQuery({ jobCriteria: JobCriteria.parse(criteria), booleanSearch, noOfResultsRequired: 10 });
const ANYWHERE = 'No location filters, so people can be from anywhere.';

it.each([
  [
    { titles: ['Java Developer'], must: ['Java', 'Kafka'], nice: ['Go'], location: 'Reno, NV', minYears: 5 },
    [
      'Read as: title “Java Developer”; with Kafka; within 25 miles of Reno, NV; 5 or more years of experience.',
    ],
  ],
  [{ titles: ['RN', 'LPN'], location: 'Texas', remote: true }, ['Read as: title “RN” or “LPN”; in Texas.']],
  [{ nice: ['Go', 'Rust'], location: 'Reno, NV', remote: true }, ['Read as: with Go or Rust.', ANYWHERE]],
  [
    { must: ['BLS', 'ACLS', 'ICU', 'Epic'], location: 'Dallas, TX', radiusMiles: 100 },
    [
      'Read as: with BLS, ACLS, ICU; within 100 miles of Dallas, TX.',
      'The radius is sent as its 100 largest towns.',
      'Only the first 3 must-haves filter, and not Epic.',
    ],
  ],
])('says how it sends %j', (criteria, notes) => {
  expect(queryFor(criteria).notes).toEqual(notes);
});

it('builds lower-case filters, with other names too', () => {
  const criteria = { titles: ['RN'], must: ['K8s or Helm'], location: 'Austin, TX', radiusMiles: 0 };
  const phrases = ['rn', 'registered nurse'].map((title) => ({ match_phrase: { 'job_title.text': title } }));
  expect(queryFor(criteria).must).toEqual([
    { bool: { should: phrases } },
    { terms: { skills: ['k8s', 'helm', 'kubernetes'] } },
    { terms: { location_name: ['austin, texas, united states'] } },
  ]);
});

it('sends towns abroad by name, each under its own country', () => {
  const { must, notes } = queryFor({ titles: ['Cook'], location: 'Strasbourg', radiusKm: 10 });
  const towns = (name, country) => ({
    bool: {
      must: [
        { terms: { location_locality: expect.arrayContaining([name]) } },
        { term: { location_country: country } },
      ],
    },
  });
  expect(must[1].bool.should).toEqual(
    expect.arrayContaining([towns('strasbourg', 'france'), towns('kehl', 'germany')]),
  );
  expect(queryFor({ titles: ['Cook'], location: 'Düsseldorf', radiusKm: 0 }).must[1].bool.should).toEqual([
    towns('dusseldorf', 'germany'),
    towns('düsseldorf', 'germany'),
  ]);
  expect(notes).toEqual(['Read as: title “Cook”; within 10 km of Strasbourg, France.']);
});

it.each([
  ['UK', 'united kingdom'],
  ['Curaçao', 'curaçao'],
  ['North Macedonia', 'macedonia'],
])('sends %s as the vendor names it', (location, name) => {
  expect(queryFor({ titles: ['Cook'], location }).must[1]).toEqual({ term: { location_country: name } });
});

it('sends a radius as the towns within it', () => {
  const towns = queryFor({ titles: ['Cook'], location: 'Dallas, TX' }).must[1].terms.location_name;
  expect(towns).toContain('plano, texas, united states');
  expect(towns).not.toContain('fort worth, texas, united states');
});

it('translates a Boolean string', () => {
  const anyOf = (...should) => ({ bool: { should } });
  expect(queryFor({}, 'C# skill:Azur* NOT title:Intern').must).toEqual([
    {
      bool: {
        must: [
          anyOf({ term: { skills: 'c#' } }, { term: { job_company_name: 'c#' } }),
          anyOf({ prefix: { skills: 'azur' } }),
          { bool: { must_not: [anyOf({ match_phrase: { 'job_title.text': 'intern' } })] } },
        ],
      },
    },
  ]);
});

it('refuses a description that would buy just anyone', () => {
  expect(() => queryFor({ location: 'Texas' })).toThrow('nothing to search for');
});
