import iconv from 'iconv-lite';

const link = (slug: string) => `https://www.linkedin.com/in/${slug}`;
const table = (separator = ',', eol = '\n') =>
  [
    ['Name', 'LinkedIn'],
    ['Jörg Brandl', link('jörg-brandl')],
    ['Ana Lim', 'uk.linkedin.com/in/Ana-Lim/?trk=share'],
    ['Ana again', link('ana-lim')],
    ['Acme', 'https://www.linkedin.com/company/acme'],
  ]
    .map((cells) => cells.join(separator) + eol)
    .join('');

/** Each has 4 records, 3 of them usable, for 2 profiles. The browser's and the server's readers both get them. */
export const LEAD_FILES: [string, string | Buffer][] = [
  ['plain', table()],
  ['a byte order mark and CRLF', `\uFEFF${table(',', '\r\n')}`],
  ['old Mac line ends', table(',', '\r')],
  ['semicolons in Windows-1252', iconv.encode(table(';'), 'windows-1252')],
  ['tabs in UTF-16', iconv.encode(table('\t'), 'utf-16le', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(table(), 'utf-16be')],
  ['a sep= line', `sep=|\n${table('|')}`],
  ['title rows and empty rows', `Notes:\n"Exported, with care"\n\n${table().replaceAll('\n', '\n,\n\n')}`],
  [
    'ragged rows',
    table()
      .replace('Ana Lim,', 'Lim, Ana,')
      .replace(/Acme,.*/, 'Acme'),
  ],
  ['quoted line breaks', table().replace('Ana Lim', '"Ana\n""Annie"" Lim"')],
  ['careless quotes', table().replace('Ana Lim', '"Annie" Lim').replace('Ana again', ' "Again, Ana"')],
  ['a repeated header', table().replace('Acme', 'Name,LinkedIn\nAcme')],
  [
    'hyperlink formulas',
    table().replace(link('ana-lim'), `"=HYPERLINK(""${link('ana-lim')}"",""Profile"")"`),
  ],
  ['another name for the column', table().replace('LinkedIn', ' Profile URL ')],
  ['an empty LinkedIn column beside the links', table().replace('LinkedIn', 'Person Linkedin Url,LinkedIn')],
];
