import { normaliseEmail } from './normalise-email';

it.each([
  ' Ana@Example.COM ',
  'mailto:ana@example.com?subject=Hi',
  'Ana Lim <ana@example.com>',
  '"Lim, Ana" <mailto:ana@example.com>',
  'Email: ana@example.com',
  'ana@example.com (work)',
  '(ana@example.com).',
  "'ana@example.com';",
  'ana @ example.com',
  '\u200bana＠example.com\u00a0',
])('reads %j', (text) => {
  expect(normaliseEmail(text)).toBe('ana@example.com');
});

it.each(["o'neil@example.com", 'ana.lim+jobs@mail.example.co.uk', '_ana@example.com', 'jörg@bücher.example'])(
  'leaves %j as it is',
  (address) => {
    expect(normaliseEmail(address)).toBe(address);
  },
);

it.each([
  '',
  'n/a',
  'ana',
  'ana@',
  '@example.com',
  'ana@example',
  'ana@example,com',
  'ana@@example.com',
  'ana..lim@example.com',
  'ana@-example.com',
  'ana lim@example.com',
  'ana@example.com; ben@example.com',
  'Ana <ana@example.com>, Ben <ben@example.com>',
  'https://example.com/@ana.lim',
  'noemail@example.com',
  'email_not_unlocked@domain.com',
  `${'a'.repeat(65)}@example.com`,
])('refuses %j', (text) => {
  expect(normaliseEmail(text)).toBeNull();
});
