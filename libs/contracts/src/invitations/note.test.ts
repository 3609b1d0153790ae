import fc from 'fast-check';
import { DEFAULT_NOTE, fillNote, noteProblem, roomForName, templateProblem } from './note';
import { ConnectionRequest } from './schemas';

const sender = { SenderName: 'Rae', SenderEmail: 'rae@example.com' };

it('fills every placeholder once, and leaves values as text', () => {
  const note = fillNote('{{SendTo}}, {{ SendTo }}! {{SenderName}} {{SenderEmail}}', {
    ...sender,
    SendTo: '$& {{SenderEmail}}',
  });
  expect(note).toBe('$& {{SenderEmail}}, $& {{SenderEmail}}! Rae rae@example.com');
});

it.each([
  [DEFAULT_NOTE, undefined],
  ['x'.repeat(200), undefined],
  ['Braces {like these} are fine', undefined],
  ['x'.repeat(201), 'Custom message cannot exceed 200 characters.'],
  ['🙂'.repeat(101), 'Custom message cannot exceed 200 characters.'],
  ['Hi {{FirstName}}', expect.stringContaining('"{{FirstName}}" is not a placeholder')],
  ['Hi {{SendTo}', expect.stringContaining('"{{SendTo}" is not a placeholder')],
  ['Hi {SendTo}', expect.stringContaining('"{SendTo}" is not a placeholder')],
])('judges the template %#', (template, problem) => {
  expect(templateProblem(template, sender)).toEqual(problem);
});

it("refuses a template that the sender's own details make too long", () => {
  const template = `${'x'.repeat(185)}{{SenderEmail}}`;
  expect(templateProblem(template, sender)).toBeUndefined();
  expect(templateProblem(template, { ...sender, SenderEmail: 'raee@example.com' })).toMatch(/filled in/);
});

it('needs a first name only when the template uses it', () => {
  expect(noteProblem('Hi {{SendTo}}', { ...sender, SendTo: '' })).toMatch(/needs a first name/);
  expect(noteProblem('Hello', { ...sender, SendTo: '' })).toBeUndefined();
});

it('promises room for exactly the names that fit', () => {
  const piece = fc.constantFrom('{{SendTo}}', '{{SenderEmail}}', ' ', 'é', '🙂', 'x'.repeat(40));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), fc.integer({ min: 1, max: 120 }), (pieces, letters) => {
      const template = pieces.join('');
      const fits = !noteProblem(template, { ...sender, SendTo: 'n'.repeat(letters) });
      expect(fits).toBe(letters <= roomForName(template, sender));
    }),
    { seed: 1 },
  );
});

it.each([
  ['https://www.linkedin.com/search/results/people/?keywords=nurse', true],
  ['linkedin.com/sales/search/people?query=(keywords:nurse)', true],
  ['https://www.linkedin.com/in/people-person', false],
  ['https://example.com/search/results/people', false],
  ['https://www.linkedin.com/search/results/companies/?keywords=people', false],
  ['', false],
])('knows whether %s lists people', (searchUrl, isListing) => {
  expect(ConnectionRequest.safeParse({ searchUrl }).success).toBe(isListing);
});
