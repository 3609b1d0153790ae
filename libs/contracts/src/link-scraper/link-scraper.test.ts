import fc from 'fast-check';
import { readCsvTable, writeCsvTable } from './csv-table';
import { buildIndeedLink, parseIndeedLink } from './indeed-link';

it.each([
  '',
  'indeed.com/jobs',
  'https://notindeed.com',
  'https://indeed.com@example.net',
  'https://example.net/indeed.com',
  'ftp://indeed.com',
])('does not take %j for an Indeed link', (text) => expect(parseIndeedLink(text)).toBeNull());

it('builds a link that carries what was typed', () => {
  const link = parseIndeedLink(buildIndeedLink(' C++ & C# ', 'Dallas, TX'));
  expect(Object.fromEntries(link.searchParams)).toEqual({ q: 'C++ & C#', l: 'Dallas, TX' });
});

it.each([
  'Name;Place\nMira;Dallas, TX',
  'Name\tPlace\r\nMira\tDallas, TX',
  'sep=|\nName|Place\nMira|Dallas, TX',
])('finds the separator of %j', (text) => {
  expect(readCsvTable(text)).toEqual({ header: ['Name', 'Place'], rows: [['Mira', 'Dallas, TX']] });
});

it('reads back any table that it wrote', () => {
  const cell = fc.string({ unit: fc.constantFrom(...`a1,;|"'=+@ \t\né`), maxLength: 8 });
  const row = fc.tuple(cell, cell, cell).filter((cells) => cells.join('').trim() !== '');
  fc.assert(
    fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const table = { header: ['Name', 'Title', 'Note'], rows };
      expect(readCsvTable(writeCsvTable(table))).toEqual(table);
    }),
    { seed: 6, numRuns: 500 },
  );
});
