import { foldText } from '@sourcedesk/contracts';
import { headingKind, keywordsOf } from '../../../pool/resumes/parsing/headings';
import { alternatives } from '../../../pool/resumes/parsing/words';

const PRIVATE =
  alternatives(`${keywordsOf('references', 'contact')} referenzpersonen referencia recommandations?
  empfehlungen recomendaciones recomendacoes personliche?s? zurperson personalien personnel(?:le)?s personales pessoais
  etatcivil contac?tos`);
const BESIDE =
  alternatives(`angaben daten informationen berufliche informations? donnees renseignements details
  professionn?el(?:le)?s? informacion datos laborales profesionales informacoes dados profissionais character
  available on upon request de et y e und`);
const HEADING = new RegExp(`^(?:${BESIDE}){0,2}(?:${PRIVATE})(?:${BESIDE}|${PRIVATE}){0,3}$`);

/** Rewrites the headings of referees and personal details that the parser does not know, as one that it does. */
export function withPrivateHeadings(text: string): string {
  return text.replace(/^[^\t\n\d]{5,60}(?=\t|$)/gm, (cell) =>
    HEADING.test(foldText(cell).replace(/\P{L}/gu, '')) && !headingKind(cell) && !/\.$|^[•*-] /.test(cell)
      ? 'REFERENCES'
      : cell,
  );
}
