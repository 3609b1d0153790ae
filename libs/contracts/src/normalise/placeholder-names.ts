const PLACEHOLDER =
  /^(?:linkedin (?:member|user|mitglied)|(?:miembro|membre|usu[aá]rio) d[eo] linkedin|(?:(?:private|anonymous|confidential|deleted|unknown|indeed) )?(?:candidate|applicant|user|profile|name)|(?:name )?(?:withheld|hidden|redacted|not (?:provided|available|specified|found))|(?:unknown|anonymous|confidential|private|undefined|none|n\/a|n\.a\.?|tbd|fnu|lnu|null null)(?: (?:unknown|undefined|none|n\/a|lnu))?|no ?name|full name|first ?name(?: last ?name)?|last ?name|#(?:n\/a|name\?|ref!|value!)|\[object object\])$/i;
/** Na, Nan and Null are real names, so only a program's spelling counts. */
const MISSING_VALUE = /^(?:NA|NaN|nan|NULL|null)(?: (?:NA|NaN|nan))?$/;

/** True for what sources write where they have no name. Nobody may be merged on it. */
export function isPlaceholderName(text: string): boolean {
  return PLACEHOLDER.test(text) || MISSING_VALUE.test(text);
}
