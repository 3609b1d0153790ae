import { DEFAULT_SCRAPE_PLACE } from '@sourcedesk/contracts';
import { csvOf } from '../csv-files/save-csv';
import { toCsvTable, toRows } from './profile-rows';

const url = 'https://www.linkedin.com/in/zoe-holt';
const exportOf = (place, result = {}) =>
  csvOf(
    toCsvTable(
      toRows(
        [{ title: 'zoë holt - Nurse', url, ...result }],
        { country: 'Usa', ...place },
        DEFAULT_SCRAPE_PLACE,
      ),
    ),
  );

it.each([
  [{ city: 'fort worth', state: 'tx' }, 'Fort Worth,TX'],
  [{ city: '', state: '' }, 'Pune,MS'],
  [{ city: 'Washington, D.C.', state: '=1+1' }, `"Washington, D.C.","'=1+1"`],
])('exports the place %j, quoting only where needed', (place, cells) => {
  expect(exportOf(place)).toBe(
    `First Name,Last Name,City,State,Country,LinkedIn URL\r\nZoë,Holt,${cells},Usa,${url}\r\n`,
  );
});

it('names the Do not contact flag', () => {
  expect(exportOf({ city: 'Dallas', state: 'TX' }, { doNotContact: true })).toMatch(
    /,Do Not Contact\r\n.*,Yes\r\n$/,
  );
});
