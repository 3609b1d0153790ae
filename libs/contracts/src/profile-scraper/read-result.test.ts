import fc from 'fast-check';
import { readResult } from './read-result';

it.each([
  ['Mira Holt - Data Engineer - Example Co | LinkedIn', 'Mira', 'Holt'],
  ['mira holt | LinkedIn', 'Mira', 'Holt'],
  ['Mira holt - LinkedIn', 'Mira', 'Holt'],
  ['Mira Holt, Chef | LinkedIn', 'Mira', 'Holt'],
  ['Mira Holt · Data Engineer · Example Co', 'Mira', 'Holt'],
  ['\u200fMira (Hiring - Data) Holt, PMP\u200f — Example Co', 'Mira', 'Holt'],
  ['Anne-Marie Holt – Nurse', 'Anne-Marie', 'Holt'],
  ['Mira J. Holt - Nurse', 'Mira', 'Holt'],
  ['MARY JANE WATSON - Nurse', 'Mary', 'Jane'],
  ['Mira H. - Nurse', 'Mira', 'H.'],
  ['Mira Ho…', 'Mira', ''],
  ['Dr. Mara Voss, MSc - Example Labs', 'Mara', 'Voss'],
  ['Omar Reyl DDS - Dentist', 'Omar', 'Reyl'],
  ['Okafor, Chidi - Analyst', 'Chidi', 'Okafor'],
  ['Anil Rai - Analyst', 'Anil', 'Rai'],
  ['Joost van der Berg - Analyst', 'Joost', 'van der Berg'],
  ['ROSA DELANE - ANALYST', 'Rosa', 'Delane'],
  ['🚀 Priya Nand (She/Her) - Analyst', 'Priya', 'Nand'],
  ['𝗔𝗻𝗮 𝗟𝗶𝗺 - Analyst', 'Ana', 'Lim'],
  ['प्रिया नंद - Analyst', 'प्रिया', 'नंद'],
  ['Suharti - Analyst', 'Suharti', ''],
  ['LinkedIn Member - Analyst | LinkedIn', '', ''],
  ['LinkedIn', '', ''],
])('reads the name in %j', (title, firstName, lastName) => {
  expect(readResult({ title })).toMatchObject({ firstName, lastName });
});

it.each([
  ['Mira Holt - Engineer (Data) - Example Co | LinkedIn', 'Engineer (Data)', 'Example Co'],
  ['Mira Holt | Data Engineer at Example Co | LinkedIn', 'Data Engineer', 'Example Co'],
  ['Mira Holt, Data Engineer at Example Co | LinkedIn', 'Data Engineer', 'Example Co'],
  ['Mira Holt - Data Engineer - Example ...', 'Data Engineer', undefined],
  ['Mira Holt - Example Co | LinkedIn', undefined, undefined],
  ['Mira Holt - Java | Spring | LinkedIn', undefined, undefined],
])('takes from %j only the job that is certain', (written, title, company) => {
  expect(readResult({ title: written })).toMatchObject({ title, company });
});

it.each([
  ['Experience: Example Co · Location: St. Louis · 500+ connections', 'Example Co', 'St. Louis'],
  ['Education: Example University · Location: Dallas. View the profile', undefined, 'Dallas'],
  ['Experience: Example Co · Location: Dal...', 'Example Co', undefined],
  ['Happy to move to Dallas', undefined, undefined],
])('reads the snippet %j', (snippet, company, location) => {
  expect(readResult({ title: 'Mira Holt', snippet })).toMatchObject({ company, location });
});

it('never takes part of the headline for the name', () => {
  const separator = fc.constantFrom(' - ', ' – ', ' — ', ' | ', ' · ');
  fc.assert(
    fc.property(separator, fc.string({ unit: 'grapheme' }), (between, headline) => {
      const { firstName, lastName } = readResult({ title: `Mira Holt${between}${headline} | LinkedIn` });
      return firstName === 'Mira' && lastName === 'Holt';
    }),
    { seed: 6, numRuns: 300 },
  );
});
