import { safeWebUrl } from './safe-web-url';

it.each([
  [' HTTP://Example.com/A b ', 'http://example.com/A%20b'],
  ['example.com/ada?tab=1', 'https://example.com/ada?tab=1'],
  ['//example.com:8443', 'https://example.com:8443/'],
])('reads %j as %s', (text, url) => {
  expect(safeWebUrl(text)).toBe(url);
});

it.each([
  '',
  'ada',
  '/people',
  'https://',
  'javascript:alert(1)',
  'java\nscript:alert(1)',
  'data:text/html,a',
  'ftp://example.com',
  'ada@example.com',
  'https://linkedin.com@example.com',
])('refuses %j', (text) => {
  expect(safeWebUrl(text)).toBeNull();
});
