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

it.each([
  ['Dallas nurses\nExported 2026-03-08\n\nName;Place\nMira;Dallas, TX', ['Name', 'Place'], 1],
  ['Shifts,,\nDay,Ward,Beds\nMon,A,3\nTue,B,4', ['Day', 'Ward', 'Beds'], 2],
  ['a,b\nName,Email\nMira,', ['a', 'b'], 2],
  ['```csv\nName,Place\nMira,Dallas\n```', ['Name', 'Place'], 1],
  ['a,b,c\n1,2\n3,4', ['a', 'b', 'c'], 2],
  ['Mira Holt,mira@example.com\nOmar Vance,omar@example.com', ['Column 1', 'Column 2'], 2],
])('finds the header of %j', (text, header, rows) => {
  expect(readCsvTable(text)).toEqual({ header, rows: Array(rows).fill(expect.any(Array)) });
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
