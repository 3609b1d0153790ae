import fc from 'fast-check';
import { describeExperience, splitSkills } from './rules';

it.each([
  ['Java, SQL ,, java', ['Java', 'SQL']],
  ['AWS (EC2, S3); CI/CD | C++', ['AWS (EC2, S3)', 'CI/CD', 'C++']],
  ['- Triage\r\n- Wound care\n• BLS', ['Triage', 'Wound care', 'BLS']],
  ['Fleets of 1,000 trucks, HTML5,CSS3', ['Fleets of 1,000 trucks', 'HTML5', 'CSS3']],
  ['Go (unclosed, Rust', ['Go (unclosed', 'Rust']],
  [' , ; ', []],
])('splits the skills %j', (typed, skills) => {
  expect(splitSkills(typed)).toEqual(skills);
});

it('loses no word of a list of skills', () => {
  const typed = fc
    .array(fc.constantFrom('go', 'sql', '1', '000', ',', '(', ')', ' ', '\n', '- ', ';'))
    .map((parts) => parts.join(''));
  const wordsIn = (text) => new Set(text.match(/\w+/g));
  fc.assert(
    fc.property(typed, (text) => void expect(wordsIn(splitSkills(text).join(' '))).toEqual(wordsIn(text))),
    { seed: 1 },
  );
});

it.each([
  ['1', '1 year'],
  ['5+', '5+ years'],
  ['3 to 5', '3 to 5 years'],
  ['6 months', '6 months'],
  ['Fresher', 'Fresher'],
])('words the experience %j', (typed, shown) => {
  expect(describeExperience(typed)).toBe(shown);
});
