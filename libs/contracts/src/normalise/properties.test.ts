import fc from 'fast-check';
import { foldText, normaliseEmail, normaliseName, normalisePhone, parseLinkedInProfile, safeWebUrl } from '.';

const SETTINGS = { seed: 1, numRuns: 2000 };

const rules = {
  foldText,
  safeWebUrl,
  normaliseEmail,
  normalisePhone: (text) => normalisePhone(text)?.number ?? null,
  parseLinkedInProfile: (text) => parseLinkedInProfile(text)?.url ?? null,
};

const anyText = fc.string({ unit: 'binary', maxLength: 4 });
const fragment = fc.constantFrom(
  ...'Ana Ö @ . example.com mailto: < > + 214 555 0101 00 x ( ) - , % %2F / in/'.split(' '),
  ' ',
);
const noise = fc
  .array(fc.oneof(fragment, fragment, fragment, anyText), { maxLength: 4 })
  .map((parts) => parts.join(''));
const seed = fc.constantFrom('', 'ana@example.com', '214-555-0101', 'https://www.linkedin.com/in/ana');
const messyText = fc.tuple(noise, seed, noise).map((parts) => parts.join(''));

it.each(Object.entries(rules))('%s takes any text, and leaves its own result unchanged', (_name, rule) => {
  fc.assert(
    fc.property(messyText, (text) => {
      const once = rule(text);
      expect(once && rule(once)).toBe(once);
    }),
    SETTINGS,
  );
});

describe('normaliseName', () => {
  it('takes any text, and gives a name that can be stored', () => {
    fc.assert(
      fc.property(fc.record({ fullName: messyText, firstName: noise, lastName: noise }), (written) => {
        expect(normaliseName(written)?.name ?? 'none').toMatch(/^[^\s\0](?:[^\0]*[^\s\0])?$/);
      }),
      SETTINGS,
    );
  });

  const decorated = fc
    .tuple(
      fc.constantFrom('', 'Dr. ', '🚀 ', 'Mrs '),
      fc.constantFrom('Ana', 'Mary-Jo', 'Zoë', 'TJ', 'Van', 'Иван'),
      fc.constantFrom('', ' M.', ' Sofía'),
      fc.constantFrom('Rai', 'Ba', 'McDonald', "O'Neil", 'van der Berg', 'Núñez'),
      fc.constantFrom('', ' Jr.', ', PhD', ' MBA, PMP', ' (she/her)', ' | Hiring'),
      fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
      fc.boolean(),
    )
    .map(([title, first, middle, last, tail, casing, lastFirst]) => ({
      first,
      last,
      fullName: (lastFirst
        ? `${last}, ${title}${first}${middle}${tail}`
        : `${title}${first}${middle} ${last}${tail}`)[casing](),
    }));

  it('finds the same person under any decoration, order and case', () => {
    fc.assert(
      fc.property(decorated, ({ fullName, first, last }) => {
        expect(normaliseName({ fullName })).toMatchObject({ firstName: first, lastName: last });
      }),
      SETTINGS,
    );
  });

  it('leaves its own result unchanged, as a full name or as exported columns', () => {
    fc.assert(
      fc.property(decorated, ({ fullName }) => {
        const { name, firstName, lastName } = normaliseName({ fullName });
        expect(normaliseName({ fullName: name })).toMatchObject({ name, firstName, lastName });
        expect(normaliseName({ fullName: name, firstName, lastName })).toMatchObject({
          name,
          firstName,
          lastName,
        });
      }),
      SETTINGS,
    );
  });
});
