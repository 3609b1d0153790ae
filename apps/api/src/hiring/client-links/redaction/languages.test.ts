import fc from 'fast-check';
import { cleanResume } from './clean-resume';
import { redactorFor } from './redactor';
import { HARMLESS_LINES, PRIVATE_LINES, PRIVATE_SECTIONS } from './testing/corpus';

const redact = redactorFor({
  name: 'Ana Lim',
  emails: ['limabean7@post.example', 'ana.lim@example.com'],
  phones: ['+4520192020'],
  handles: ['quietfox', 'ana-lim'],
  organisations: ['Nordwind'],
  amounts: ['72.50', '128000'],
});

const casesOf = (corpus) =>
  corpus
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('¶', '\n'));
const wordsOf = (text) => text.match(/\p{L}+|\d+/gu) ?? [];
const unmarked = (line) => line.replace(/[«»]/g, '');

/** The marked words that are left, other than those which the line also has unmarked. */
function leaked(line, shown) {
  const harmless = wordsOf(line.replace(/«[^»]*»/g, ' '));
  return wordsOf(shown).filter((word) => wordsOf(line).includes(word) && !harmless.includes(word));
}

it.each(casesOf(PRIVATE_LINES))('cleans %j', (line) =>
  expect(leaked(line, redact(unmarked(line)))).toEqual([]),
);

it.each(casesOf(HARMLESS_LINES))('keeps %j', (line) => expect(redact(line)).toBe(line));

it.each(casesOf(PRIVATE_SECTIONS))('drops the private part of %j', (resume) => {
  const shown = cleanResume(unmarked(resume), 'Ana Lim', redact)
    .flatMap(({ lines }) => lines)
    .join('\n');
  expect(leaked(resume, shown)).toEqual([]);
  expect(shown).toContain('Nordwind');
});

it.each([
  ['Ana Lim knows Java 17. 120k+', 'Ana Lim knows Java 17. [removed]+'],
  ['Gehalt: Verhandlungssache. Sie kennt SAP.', 'Gehalt: [removed]. Sie kennt SAP.'],
  ['Ring (214|555|0199) today', 'Ring ([removed]) today'],
])('turns %j into %j', (written, shown) => expect(redact(written)).toBe(shown));

it('keeps a short name that is also their handle', () => {
  expect(redactorFor({ name: 'Li Zhang', handles: ['li-zhang'] })('Li Zhang is keen')).toBe(
    'Li Zhang is keen',
  );
});

const gap = fc.constantFrom(...' |;,:~=+*_/\\\'"#&!^>·', ' | ', ', ', ' -- ', '\t', '\n');

it('leaves no digit of a phone, whatever separates its groups and with a digit misread', () => {
  const groups = fc.tuple(
    ...[3, 3, 4].map((length) => fc.stringMatching(new RegExp(`^[3-9][0-9]{${length - 2}}[1-9]$`))),
  );
  fc.assert(
    fc.property(groups, gap, gap, fc.boolean(), ([area, exchange, line], first, second, isScanned) => {
      const phone = area + first + exchange + second + line;
      const written = isScanned ? phone.replace('0', 'O').replace('1', 'l') : phone;
      expect(redact(`Try ${written} after six`)).toBe('Try [removed] after six');
    }),
    { seed: 17, numRuns: 300 },
  );
});

it('removes what the pool knows, however it is spaced or punctuated', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('quietfox', 'limabean7', '20192020', '128000'),
      fc.constantFrom(...' .-_|*'),
      (value, mark) => {
        expect(redact(`See ${[...value].join(mark)}`)).toBe('See [removed]');
      },
    ),
    { seed: 17, numRuns: 60 },
  );
});

it('removes a sum of the size of a salary that nothing explains', () => {
  const forms = ['#k', '#K+', '#,000', '#.000', '# 000', '#000', '# mil', '# T€', '$#k', '# grand'];
  const words = fc.constantFrom('', 'Thinking ', 'Vielleicht ', 'Plutôt ', 'Quizás ', 'Talvez ');
  fc.assert(
    fc.property(words, fc.integer({ min: 20, max: 399 }), fc.constantFrom(...forms), (word, sum, form) => {
      expect(redact(word + form.replace('#', sum))).not.toMatch(/\d/);
    }),
    { seed: 17, numRuns: 300 },
  );
});
