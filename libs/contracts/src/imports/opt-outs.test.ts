import { openLeadTable } from '../bulk-leads/lead-table';
import { detectColumns } from './detect-columns';
import { rowOptsOut } from './opt-outs';

const optsOut = (header, cell) => rowOptsOut([cell], detectColumns([header], [[cell]]));
const cases = (byHeader) =>
  Object.entries(byHeader).flatMap(([header, cells]) => cells.map((cell) => [header, cell]));

it.each(
  cases({
    Status: [
      'Do Not Contact',
      'DO_NOT_CALL',
      'DoNotEmail',
      'Don’t contact',
      'D.N.C.',
      'Inactive - DNC',
      'Opted-out',
    ],
    Tags: ['java; unsubscribed', '["Hot", "Blacklisted"]'],
    Remarks: ['Do not contact'],
    'OK to Contact': ['No', 'FALSE', '0', 'No - asked us to stop'],
    Consent: ['Withdrawn', 'Not given'],
    Subscribed: ['N', 'Unsubscribed'],
    'DNC Status': ['Yes'],
    'Nicht kontaktieren': ['ja'],
    Einwilligung: ['nein', 'widerrufen', 'nicht erteilt'],
    Désinscrit: ['oui'],
    'Consentement RGPD': ['Non', 'Refusé'],
    Statut: ['Ne plus contacter'],
    'No contactar': ['Sí'],
    Estado: ['Dado de baja'],
    Consentimento: ['Não'],
    'Do Not Contact': ['Yes', 'since May'],
  }),
)('%s = %j is an opt-out', (header, cell) => {
  expect(optsOut(header, cell)).toBe(true);
});

it.each(
  cases({
    Status: [
      'Active',
      'No',
      'Not contacted',
      'No contact yet',
      'Rejected',
      'Not opted out',
      'DNC lifted',
      'DNC: no',
    ],
    'Nicht kontaktieren': ['nein'],
    Einwilligung: ['ja', 'keine Angabe'],
    Statut: ['Non désinscrit', 'Pas encore contacté'],
    Consentimiento: ['Sí'],
    Estado: ['No contactado'],
    'Não contatar': ['não'],
    'Company Status': ['Blacklisted'],
    Remarks: ['Built an opt-out page'],
    'OK to Contact': ['', 'Yes', 'Pending', 'N/A', 'No response', '2024-05-01'],
    'Do Not Contact': ['', 'No', 'n/a', 'Not opted out'],
  }),
)('%s = %j is none', (header, cell) => {
  expect(optsOut(header, cell)).toBe(false);
});

it("finds a batch's opt-out below the rows that its columns were detected from", async () => {
  const link = 'https://www.linkedin.com/in/ana-lim';
  const rows = [['LinkedIn', 'Misc'], ...Array(150).fill([link, 'fine']), [link, 'DNC']];
  const table = await openLeadTable(() => [rows.map((cells, at) => ({ number: at + 1, cells }))]);
  const { value } = await table.rows().next();
  expect(value.filter((row) => row.optsOut).map(({ number }) => number)).toEqual([152]);
});
