import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { PROBLEMS } from '../problems';
import { readContent } from '../read-content';
import { buildArchive } from '../testing/build-docx';
import { SAMPLE_PERSON, SAMPLE_RESUME } from '../testing/sample-resume';
import { extractText } from './extract-text';

const read = (content) => readContent(Buffer.from(content));
async function textOf(content) {
  const { text, problem } = await extractText(Buffer.from(content));
  return problem ?? text.columns.join('\n');
}
const odt = (body, more = {}) =>
  buildArchive({ 'META-INF/manifest.xml': '', 'content.xml': `<office:text>${body}</office:text>`, ...more });
const page = `<html><body>${SAMPLE_RESUME.map((line) => `<p>${line || '&nbsp;'}</p>`).join('\n')}</body></html>`;

it.each(['doc', 'odt', 'rtf'])(
  'reads the header, tables and scripts of a .%s from LibreOffice',
  async (type) => {
    const { person, text } = await read(
      readFileSync(`apps/api/src/pool/resumes/fixtures/libreoffice.${type}`),
    );
    expect(person).toMatchObject({
      fullName: 'Zoë Łukasiewicz',
      emails: ['zoe@example.com'],
      linkedinUrls: ['https://www.linkedin.com/in/zoe-l'],
      jobs: [
        { title: 'Data Engineer', start: '2021-03' },
        { title: 'Analyst', end: '2021' },
      ],
    });
    expect(text).toContain('the warehouse to the cloud, e-commerce. Привет 日本語 🚀');
  },
);

it.each([
  ['HTML', page],
  ['HTML in UTF-16', encode(page, 'utf-16le', { addBOM: true })],
  [
    'MHT',
    `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: base64\n\n${Buffer.from(page).toString('base64')}\n--b--`,
  ],
])('reads %s, and stores it as nothing that a browser shows', async (_, content) => {
  expect(await read(content)).toMatchObject({
    person: SAMPLE_PERSON,
    contentType: 'application/octet-stream',
  });
});

it.each([
  ["a document's code page", String.raw`{\rtf1\ansicpg1250 \'a3ukasz}`, 'Łukasz'],
  [
    "a font's",
    String.raw`{\rtf1{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}}{\f1\'df}\'df\f2\'95\\}`,
    'Яß表',
  ],
  ['escapes with fallbacks', String.raw`{\rtf1\u233?{\uc2\u26085\'93\'fa}\u-10179?\u-8576?x}`, 'é日🚀x'],
  [
    'what is not on the page',
    String.raw`{\rtf1{\info{\author X}}{\*\new X}{\pict\bin2 }}}a{\v X}{\deleted X}b}`,
    'ab',
  ],
  ['a text box', String.raw`{\rtf1{\shp{\*\shpinst{\sp{\sn X}}{\shptxt a\par}}{\shprslt a}}b}`, 'a\nb'],
  ['half an RTF', String.raw`{\rtf1 Ana Lim`, PROBLEMS.corrupt],
  ['a declared code page', encode('<html><meta charset="windows-1250"><p>Łukasz', 'cp1250'), 'Łukasz'],
  [
    'scripts and hidden text',
    '<html><title>X</title><script>X</script><p hidden>X</p><p>a\n &amp; b<br>c',
    'a & b\nc',
  ],
  [
    'styled neighbours',
    '<p><span>Cook</span><span class="dates">2020</span> Mc<span class=SpellE>Coy</span></p>',
    'Cook\t2020 McCoy',
  ],
  ['Markdown that starts with a tag', '<h1>Ana</h1>\nCook\nWaco', '<h1>Ana</h1>\nCook\nWaco'],
  ['labelled lines', 'From: Waco\nDate: 2020\nAna', 'From: Waco\nDate: 2020\nAna'],
  [
    'comments in an ODT',
    odt('<text:p>a<office:annotation><text:p>X</text:p></office:annotation><text:tab/>b</text:p>'),
    'a\tb',
  ],
  ['a locked ODT', odt('', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), PROBLEMS.encrypted],
  ['JSON in a code fence', '```json\n{"basics": {"name": "Ana Lim"}}\n```', 'Ana Lim'],
  ['other JSON', '{"name": "Ana"}', PROBLEMS.otherJson],
])('understands %s', async (_, content, text) => {
  expect(await textOf(content)).toBe(text);
});

it('gives back any table of words from RTF, HTML and ODT', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'az09éЖ日🚀{}\\<&\'"'), minLength: 1, maxLength: 6 });
  const table = fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const rtf = (text) =>
    text
      .replace(/[\\{}]/g, '\\$&')
      .replace(/[^ -~]/g, (unit) => `\\u${(unit.charCodeAt(0) << 16) >> 16}\\'3f`);
  const xml = (text) => text.replace(/[^\w]/gu, (character) => `&#${character.codePointAt(0)};`);
  await fc.assert(
    fc.asyncProperty(table, async (rows) => {
      const write = (row, cell) => rows.map((cells) => row(cells.map(cell).join(''))).join('\n');
      const files = [
        `{\\rtf1${write(
          (cells) => `\\trowd${cells}\\row`,
          (text) => `\\pard\\intbl ${rtf(text)}\\cell`,
        )}}`,
        `<table>${write(
          (cells) => `<tr>${cells}`,
          (text) => `<td>${xml(text)}`,
        )}</table>`,
        odt(
          write(
            (cells) => `<table:table-row>${cells}</table:table-row>`,
            (text) => `<table:table-cell><text:p>${xml(text)}</text:p></table:table-cell>`,
          ),
        ),
      ];
      for (const file of files)
        expect(await textOf(file)).toBe(rows.map((cells) => cells.join('\t')).join('\n'));
    }),
    { seed: 20, numRuns: 40 },
  );
});

it('takes a JSON Resume by its fields, and leaves out references', async () => {
  const { person, text } = await read(
    JSON.stringify({
      basics: {
        name: 'Ana Lim',
        phone: 4165550142,
        email: null,
        location: { city: 'London', countryCode: 'CA' },
        profiles: [{ network: 'LinkedIn', username: 'ana-lim' }, 7],
      },
      work: [
        {
          company: 'Quillon',
          position: 'Cook',
          startDate: '01/02/2015',
          endDate: '2019-02-01',
          highlights: ['Fed 300'],
        },
        { name: 'Larkspur', position: 'Chef', startDate: '2019-03-01' },
      ],
      skills: [{ name: 'Pastry', keywords: ['Choux'] }, 'Menus'],
      references: [{ name: 'Ben Osei', reference: 'ben@example.com' }],
    }),
  );
  expect(person).toMatchObject({
    title: 'Chef',
    company: 'Larkspur',
    location: 'London, Canada',
    emails: [],
    phones: [{ number: '4165550142' }],
    linkedinUrls: ['linkedin.com/in/ana-lim'],
    skills: ['Pastry', 'Choux', 'Menus'],
    jobs: [{ current: true }, { employer: 'Quillon', start: '2015', end: '2019-02', current: false }],
  });
  expect(text).toContain('• Fed 300');
  expect(text).not.toContain('Osei');
});

it.each([
  ['a resume', 'Candidate 12\nExperience\nJava Developer, Kestrel Pay Inc\n2018 - Present', undefined],
  [
    'a letter',
    'To whom it may concern,\nI have been a Java Developer at Kestrel Pay Inc, 2018 - Present, and would like to apply.',
    PROBLEMS.nobody,
  ],
  [
    'an invoice',
    'Invoice 12\nJava Developer, Kestrel Pay Inc\nMarch 2024 - April 2024\nTotal: $9,600',
    PROBLEMS.nobody,
  ],
  ['an advert', 'Vacancy 12\nExperience\n5 years as a Java Developer\nSkills\nJava, SQL', PROBLEMS.nobody],
])('tells whether %s with no name or contact is someone', async (_, content, problem) => {
  expect((await read(content)).problem).toBe(problem);
});
