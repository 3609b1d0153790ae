import { JobCriteria } from '@sourcedesk/contracts';
import fc from 'fast-check';
import { ADVERTS } from '../testing/adverts';
import { readJob } from './read-job';

const criteriaIn = async (text) => (await readJob(text)).criteria;

it.each(Object.entries(ADVERTS))('reads %s', async (_, [text, criteria]) => {
  expect(await criteriaIn(text)).toEqual(JobCriteria.parse(criteria));
});

it.each([
  ['We are hiring electricians', { titles: ['electrician'] }],
  ['RN in Dallas', { titles: ['RN'], location: 'Dallas, TX' }],
  ['rn in dallas', { titles: ['rn'], location: 'Dallas, TX' }],
  ['ICU nurse Houston', { titles: ['ICU nurse'], must: ['ICU'], location: 'Houston, TX' }],
  [
    'RN/LPN within 16 km of 75201',
    { titles: ['RN', 'LPN'], location: 'Dallas, TX', radiusMiles: 10, radiusKm: 16 },
  ],
  ['JS, K8s and Postgres', { must: ['JavaScript', 'Kubernetes', 'PostgreSQL'] }],
  ['Java or Python developer', { titles: ['Java developer', 'Python developer'], must: ['Java or Python'] }],
  ['Research and Development Manager', { titles: ['Research and Development Manager'] }],
  ['Engineer skilled in Spring and in Java', { titles: ['Engineer'], must: ['Spring', 'Java'] }],
  ['Designer, Mobile', { titles: ['Designer'] }],
  ['Oracle is hiring a Recruiter', { titles: ['Recruiter'] }],
  ['react developer, remote', { titles: ['react developer'], must: ['React'], remote: true }],
  ['dental hygienist with invisalign', { titles: ['dental hygienist'], must: ['invisalign'] }],
  [
    'Welder at Reno, NV. 7+ yrs. Texas license required.',
    { titles: ['Welder'], minYears: 7, location: 'Reno, NV' },
  ],
  ['Someone great in Texas', { location: 'Texas' }],
  [
    'we need an accountant, must have 3 years of experience with GAAP and Excel, CPA would be nice but not required',
    { titles: ['accountant'], must: ['GAAP', 'Excel'], nice: ['CPA'], minYears: 3 },
  ],
  ['Nurse. 5+ years in a hospital, ICU preferred.', { titles: ['Nurse'], nice: ['ICU'], minYears: 5 }],
  [
    'Developer. 3 years of Kafka, Redis or Docker preferred.',
    { titles: ['Developer'], nice: ['Kafka or Redis or Docker'] },
  ],
  [
    'Developer. We need Python and Django, no Java needed. This is not a PHP role.',
    { titles: ['Developer'], must: ['Python', 'Django'] },
  ],
  [
    'Brightway, headquartered in Chicago, IL, is hiring a Welder for its plant in Fort Wayne, IN.',
    { titles: ['Welder'], location: 'Fort Wayne, IN' },
  ],
  ['Engineer who knows Go (no Java needed) and Redis', { titles: ['Engineer'], must: ['Go', 'Redis'] }],
  ['Clerk\nNo less than 3 years of experience with SAP', { titles: ['Clerk'], must: ['SAP'], minYears: 3 }],
  ['Bank of Georgia is hiring a Teller', { titles: ['Teller'] }],
  ['Engineer\nRemote\nOn call 2 days per week.', { titles: ['Engineer'], remote: true }],
  ['Engineer\nRemote, and 2 days per week in the office.', { titles: ['Engineer'] }],
])('reads the request %j', async (text, criteria) => {
  expect(await criteriaIn(text)).toEqual(JobCriteria.parse(criteria));
});

it.each([
  ['Welder in London', { location: 'London, United Kingdom' }],
  ['Nurse within 30 km of München', { location: 'Munich, Germany', radiusKm: 30, radiusMiles: 19 }],
  ['Welder\nLocation: Cambridge, UK', { location: 'Cambridge, United Kingdom' }],
  [
    'Welder\nQuillon Ltd\nLondon, UK | Hybrid | £40,000\nYou will weld gates.',
    { location: 'London, United Kingdom' },
  ],
  [
    'Welder\nQuillon Ltd · London, England, United Kingdom\nYou will weld.',
    { location: 'London, United Kingdom' },
  ],
  ['Welder\nLondon (Hybrid)\nYou will weld gates.', { location: 'London, United Kingdom' }],
  ['Welder\nGuildford, Surrey\nYou will weld gates.', { location: 'Guildford, United Kingdom' }],
  ['Welder\nLocation: Manchester M1 1AE', { location: 'Manchester, United Kingdom' }],
  ['Welder\nThe role is based in Lyon, France.', { location: 'Lyon, France' }],
  ['Java Developer\nFully remote within Germany.', { location: 'Germany', remote: true }],
  ['Java Developer\nFully remote. You will support our clients in Germany.', { location: null }],
  ['Welder\nOur parts come from Shanghai. You will work in Reno, NV.', { location: 'Reno, NV' }],
  ['Java Developer, Mongo', { location: null }],
  ['Welder\nYou will hear from Sofia or Jordan.', { location: null }],
])('takes a place abroad only where it is the job’s: %j', async (text, criteria) => {
  expect((await readJob(text)).criteria).toMatchObject(criteria);
});

it.each([
  ['Welder in Xyzzyville', null, '“Xyzzyville” is not in our list of locations, so none filters.'],
  [
    'Welder\nLocation: Reno, NV or Boise, ID',
    'Reno, NV',
    'One location filters at a time. The job also names Boise, ID.',
  ],
  [
    'Welder\nAbout us\nWe make gates in Reno, NV.',
    'Reno, NV',
    'Reno, NV is from the text about the company. Check that the job is there.',
  ],
])('says what it was unsure of in %j', async (text, location, note) => {
  expect(await readJob(text)).toMatchObject({ criteria: { location }, notes: [note] });
});

it('reads any text into valid criteria', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(
      ' in ',
      'Dallas',
      ', TX',
      ' engineer',
      ' or ',
      '\nSkills: ',
      '\nCompany: ',
      '99 years',
      'Java',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const criteria = await criteriaIn(pieces.join(''));
      expect(JobCriteria.parse(criteria)).toEqual(criteria);
    }),
    { seed: 6, numRuns: 100 },
  );
});
