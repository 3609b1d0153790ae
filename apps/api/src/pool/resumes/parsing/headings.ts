import { foldText } from '@sourcedesk/contracts';
import { FIELD, ROLE } from './vocabulary';
import { alternatives, isCapitals } from './words';

export type SectionKind =
  'top' | 'contact' | 'summary' | 'experience' | 'education' | 'skills' | 'references' | 'other';

/** A heading's kind is that of the first of these that it has a word from. */
const KEYWORDS: [SectionKind, string][] = [
  ['references', 'references? referees? recommendations? testimonials? referenzen referencias'],
  ['other', 'volunteer(?:ing)? voluntary community projects? extracurricular cocurricular rotations'],
  [
    'other',
    'ehrenamt(?:lich(?:es?)?)? benevol(?:at|e) voluntari(?:ado|[ao]) projekte projets proyectos projetos',
  ],
  ['education', 'education(?:al)? academics? academia scholastic degrees formacion educacion ausbildung'],
  [
    'education',
    '(?:schul|aus)?bildung(?:sweg)? studium formations? etudes estudios formacao educacao escolaridade',
  ],
  [
    'skills',
    'skills? skillsets? competenc(?:e|es|y|ies) expertise technologies proficienc(?:y|ies) techstack',
  ],
  [
    'skills',
    '(?:edv|fach)?kenntnisse fahigkeiten kompetenzen habilidades competencias conocimientos conhecimentos',
  ],
  ['experience', 'experiences? employment workhistory careerhistory positions internships? appointments'],
  ['experience', 'professional(?:background|history) jobhistory experiencias?'],
  [
    'experience',
    '(?:berufs)?erfahrung(?:en)? berufspraxis werdegang praktika parcours trayectoria historico',
  ],
  [
    'summary',
    'summary profile objectives? about overview synopsis statement (?:kurz)?profil perfil resumen resumo objetivo',
  ],
  ['contact', 'contacts? personal(?:details|information|info|data|particulars|dossier) biodata links'],
  ['contact', 'kontakt contacto contato coordonnees personlichedaten datospersonales dadospessoais'],
  [
    'other',
    `certifications? certificates? licen[sc]es? licensure awards? honou?rs achievements? accomplishments
     publications? patents? presentations languages interests hobbies activities affiliations memberships?
     declaration courses coursework strengths additionalinformation professionaldevelopment involvement
     sprachen sprachkenntnisse interessen hobbys weiterbildung(?:en)? langues loisirs centresdinterets? idiomas cursos`,
  ],
];

/** Also ordinary entries in a list of skills, so they head a section only in capitals. */
const AMBIGUOUS = 'leadership research training teaching';

const FILLERS = `and of my me key core top technical professional work working relevant related additional other
  selected recent previous prior earlier career personal executive clinical nursing industry military areas?
  details information info history background qualifications? highlights tools computer it soft hard software
  known credentials abilities knowledge service social set held organi[sz]ational record laboral ${AMBIGUOUS}
  side opensource causes und et y beruflicher? engagement tatigkeit(?:en)? professionn?el(?:le)?s? techniques
  profesional(?:es)? profissiona(?:l|is) academic[ao] tecnicas`;

const ANY_WORD = alternatives([...KEYWORDS.map(([, words]) => words), FILLERS].join(' '));
const HEADING = new RegExp(`^(?:${ANY_WORD}){1,5}$`);
const KINDS = KEYWORDS.map(([kind, words]) => ({ kind, pattern: new RegExp(alternatives(words)) }));
const AMBIGUOUS_HEADING = new RegExp(alternatives(AMBIGUOUS));

/** Any field may stand before the word, but "Customer Experience" is itself a field. */
const FIELD_EXPERIENCE = /^\p{Lu}[\p{L}&,/ -]{1,50} (?:Experience|EXPERIENCE|Employment|EMPLOYMENT)[sS]?:?$/u;
const NOT_A_HEADING =
  /\b(?:customer|user|guest|patient|employee|candidate|client|member|digital|developer|brand|total|overall) \S+$|\b(?:of|years?)\b/i;
const ASIDE_AND_MORE =
  /^(?:leadership|volunteer(?:ing)?|activities|projects|awards|honou?rs|certifications) (?:&|and)(?: [\p{L}-]+){1,2}:?$/iu;
const UNPAID = /volunt|extra-?curricular|campus/i;

/** Headings that mean something else than their words suggest. */
const EXCEPTIONS: [RegExp, SectionKind][] = [
  [/^(?:personalprofile)$/, 'summary'],
  [/^(?:work|career)$/, 'experience'],
  [/^(?:(?:professional)?experiencesummary)$/, 'summary'],
  [/^academic(?:experience|appointments|positions)$/, 'experience'],
  [/^academic(?:achievements|awards|honou?rs)$|^leadershipexperience$/, 'other'],
  [/^(?:professional)?qualifications?$/, 'education'],
];

/** A pattern for the words that make a heading one of these kinds. */
export function keywordsOf(...kinds: SectionKind[]): string {
  return alternatives(KEYWORDS.flatMap(([kind, words]) => (kinds.includes(kind) ? words : [])).join(' '));
}

/** Compares letters only, so that case, spacing and decoration make no difference. */
export function headingKind(text: string): SectionKind | undefined {
  if (text.length > 80 || /\d\d|@|\p{L}\.$/u.test(text)) return undefined;
  const letters = foldText(text).replace(/\P{L}/gu, '');
  if (!HEADING.test(letters)) return kindWithAnyField(text);
  return (
    EXCEPTIONS.find(([pattern]) => pattern.test(letters))?.[1] ??
    KINDS.find(({ pattern }) => pattern.test(letters))?.kind ??
    (isCapitals(text) && AMBIGUOUS_HEADING.test(letters) ? 'other' : undefined)
  );
}

/** "Marine Insurance Experience", "Machine Learning Projects", "Leadership & Campus Life". */
function kindWithAnyField(text: string): SectionKind | undefined {
  if (FIELD_EXPERIENCE.test(text) && !NOT_A_HEADING.test(text))
    return UNPAID.test(text) ? 'other' : 'experience';
  const words = text.split(' ');
  const last = words.pop() ?? '';
  const isProjects = /^(?:Projects|PROJECTS):?$/.test(last) && words.every((word) => FIELD.test(word));
  const isAside = ASIDE_AND_MORE.test(text) && /^\p{Lu}/u.test(last) && !ROLE.test(last) && !FIELD.test(last);
  return isProjects || isAside ? 'other' : undefined;
}
