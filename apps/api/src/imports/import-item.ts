import type { PersonDraft } from '../people/person-draft';

/** One row of a table, or one resume: a person to save, or the reason why there is none. */
export type ImportItem = {
  row: number;
  /** What a problem keeps of it: the mapped columns, or the resume's file name. */
  cells: string[];
  fileName?: string;
} & ({ draft: PersonDraft; warnings: string[] } | { problem: string });
