/** What a row of an actor's output can be mapped to. */
export const MAPPED_FIELDS = {
  fullName: 'Full name',
  firstName: 'First name',
  lastName: 'Last name',
  id: 'Profile id',
  title: 'Title',
  company: 'Employer',
  location: 'Location',
  emails: 'Emails',
  phones: 'Phones',
  linkedinUrl: 'LinkedIn link',
  skills: 'Skills',
  summary: 'Summary',
  school: 'School',
  degree: 'Degree',
} as const;
export type MappedField = keyof typeof MAPPED_FIELDS;

/** A path into the row for each field, such as `experiences[0].title` or `skills[].name`. */
export type FieldMapping = Partial<Record<MappedField, string>>;

/** The values that each path led to: all for a list, else the first. A field with none is left out. */
export type MappedRow = Partial<Record<MappedField, string[]>>;

const IDENTIFYING: MappedField[] = ['fullName', 'firstName', 'lastName', 'emails', 'phones', 'linkedinUrl'];
const LISTS = ['emails', 'phones', 'skills', 'summary'];
const PATH = /^[^.[\]]+(\[\d*\])*(\.[^.[\]]+(\[\d*\])*)*$/;
const MAX_SUGGESTED_DEPTH = 4;

export const pathError = (path: string): string | undefined =>
  !path || PATH.test(path) ? undefined : 'Write a path such as name, jobs[0].title or skills[].name.';

export function mappingError(mapping: FieldMapping): string | undefined {
  for (const [field, path] of Object.entries(mapping)) {
    const fault = pathError(path);
    if (fault) return `${MAPPED_FIELDS[field as MappedField]}: ${fault}`;
  }
  return identityError(mapping);
}

export function identityError(mapping: FieldMapping): string | undefined {
  return IDENTIFYING.some((field) => mapping[field])
    ? undefined
    : 'Map a name, an email, a phone or a LinkedIn link, so that people can be told apart.';
}

/** Null for a row that is nobody: an error record, or one in which the mapping finds no name or contact. */
export function mapRow(row: unknown, mapping: FieldMapping): MappedRow | null {
  if (childOf(row, 'error')) return null;
  const mapped: MappedRow = {};
  for (const [field, path] of Object.entries(mapping)) {
    const values = path ? valuesAt(row, path) : [];
    if (values.length > 0) mapped[field as MappedField] = LISTS.includes(field) ? values : values.slice(0, 1);
  }
  return IDENTIFYING.some((field) => mapped[field]) ? mapped : null;
}

function valuesAt(row: unknown, path: string): string[] {
  const steps = path.match(/\[\d+\]|[^.[\]]+/g) ?? [];
  const found = steps.reduce<unknown[]>(
    (values, step) =>
      step.startsWith('[')
        ? values.map((list) => (Array.isArray(list) ? childOf(list, step.slice(1, -1)) : undefined))
        : values.flat().map((value) => childOf(value, step)),
    [row],
  );
  return found.flat().flatMap((value) => (isText(value) && String(value).trim()) || []);
}

const isText = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

function childOf(value: unknown, key: string): unknown {
  const isOwn = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return isOwn ? (value as Record<string, unknown>)[key] : undefined;
}

/** The paths that lead to text in any of the rows, for an admin to choose from. */
export function pathsIn(rows: unknown[]): string[] {
  function below(value: unknown, path: string, depth: number): string[] {
    if (isText(value)) return path ? [path] : [];
    if (typeof value !== 'object' || value === null || depth > MAX_SUGGESTED_DEPTH) return [];
    if (Array.isArray(value)) return value.flatMap((item) => below(item, `${path}[]`, depth + 1));
    return Object.entries(value).flatMap(([key, part]) =>
      below(part, path ? `${path}.${key}` : key, depth + 1),
    );
  }
  return [...new Set(rows.flatMap((row) => below(row, '', 0)))];
}
