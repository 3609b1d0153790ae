// What the words around a figure say of it, in English, German, French, Spanish and Portuguese, without accents.
import { alternatives, anyWord } from '../../../pool/resumes/parsing/words';

/** Not "salaries", which is French for employees. */
export const PAY_NOUNS = String.raw`salary rates? pay wages? comp(?:ensation)? [ec]?ctc ote hourly earnings income
  \p{L}{0,12}(?:gehalt|vergutung|verdienst|lohn)(?:s?(?:vorstellung(?:en)?|wunsch|erwartung))? jahresbrutto
  (?:stunden|tages)satz honorar(?:ios?)? honoraires salaires? salari(?:os?|al(?:es?)?) remunera(?:tion|cion|cao)
  pretentions? tjm taux\s(?:journalier|horaire) tarifa? sueldo retribucion pretens(?:ao|ion(?:es)?) renta
  (?:expectativas?|aspiracion(?:es)?)\seconomicas? valor[\s/-]hora ordenado vencimento`;

export const PAY_NOUN = anyWord(PAY_NOUNS);
export const ENDS_WITH_PAY_NOUN = new RegExp(`${PAY_NOUN.source}(?: (?:of|is|was|von|de|es|est))? $`, 'iu');

/** A sum near one of these is pay, whatever else is said of it. */
export const ABOUT_PAY =
  anyWord(String.raw`${PAY_NOUNS} w-?2 c2c 1099 package base basic bonus(?!\spool) paid paying
  want(?:s|ing)? ask(?:s|ing)? expect(?:s|ing|ations?)? seek(?:s|ing) looking\sfor hop(?:es|ing) charg(?:es|ing)
  earn(?:s|ed|ing)? mak(?:es|ing) accepts? needs offer(?:ed)? targeting negotiable would will floor minimum drawn
  (?:s?he|was)\s(?:increased|raised)\sto (?:your|client['’]s)\sbudget
  verdient mochte wunscht erwartet fordert gagne vise souhaite demande cobra gana busca pide ganha recebe pede aceita
  зарплат\p{L}*`);

/** What follows nothing but pay. */
export const PAY_TERMS = new RegExp(
  String.raw`^\+? ?(?:on |a )?(?:${alternatives(String.raw`w-?2 c2c base basic perm(?:anent)? salary ote ctc gross net
    all[-\s]in(?:clusive)? (?:plus|\+)\s?(?:bonus|benefits|equity|commission) negotiable brut(?:s|to|os?)? net(?:s|to|os?)
    liquidos? fixe? ht clt pj`)})\b`,
  'i',
);

const BUSINESS = String.raw`sav(?:ed?|es|ings?) cut(?:ting)? reduc(?:ed|ing|tion) grew grow(?:th|ing) increas(?:ed?|ing)
  generat(?:ed|ing) raised managed managing closed sold ran owned oversaw delivered drove won launched led built recovered
  process(?:ed|ing) handl(?:ed|ing) improved scaled worth revenue sales budgets? costs? spend profit arr mrr quota deals?
  portfolio funding grants? ads? campaigns? subscriptions? projects? programm?e?s? accounts? pipeline vendors? orders?
  invoices? payments purchases? loans? claims? donations? awards? prizes? scholarships? inventory equipment pool
  turnover billings (?:deal|order|ticket)\s(?:size|value)s? (?:priced|valued)\sat patents?(?:\sno\.?)?
  \p{L}{0,15}(?:budget|umsatz|volumen|kosten|einsparung)\p{L}{0,15} projekt(?:en?)? affaires economies? couts? ventes projets?
  presupuestos? facturacion ventas ahorros? costes? proyectos? orcamentos? faturamento vendas economia custos? projetos?`;
const MEASURES =
  alternatives(`of by from to up over about around nearly than more an? the in annual yearly total
  von um auf bis uber ca in hohe de du d un une plus annuel del en por mas anual gestionado gere em do da mais`);

/** Right before a sum, as in "a budget of over". */
export const BUSINESS_BEFORE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${alternatives(BUSINESS)})(?:(?: \p{L}+){1,3} (?:by|from))?:?(?:[ '’](?:${MEASURES}|\S*\d\S*)\.?){0,4} [~>]?$`,
  'iu',
);
/** Right after a sum, as in "in duplicate payments". */
export const BUSINESS_AFTER = new RegExp(
  String.raw`^\+? (?:(?:in|of|de|en|em|an) )?(?:(?!(?:for|as|at|to|and|but|with|if)\b)\p{L}+ )?(?:${alternatives(BUSINESS)})(?![\p{L}\d])(?<!(?:ed|ing))(?! (?:role|job|position))`,
  'iu',
);
/** What a small number without a unit can measure. */
export const MEASURED =
  anyWord(String.raw`${BUSINESS} \p{L}{0,15}teams? staff headcount group class crew size ages?d?
  scored? rank(?:ed)? top version level grade equipes? equipos? groupe grupo note nota`);

/** Words that cannot be what a number counts or what it numbers. */
export const FILLER = new RegExp(
  `^(?:${alternatives(`an? the on or and but to for with plus if as at in is was s would will min minimum max now today
    currently ideally around about approx roughly near so then last when she he they her his this that firm flat bill
    contract works suits sounds seems gets feels looks does has remains unless perhaps after plus
    und oder aber bei fur mit im pro als ist ab ca etwa circa zzgl inkl wenn das bis
    et ou mais pour avec par en dans est environ selon si hors sans vers
    y o pero para con por al es unos mas segun la el e com ao sao cerca`)})$`,
  'i',
);
