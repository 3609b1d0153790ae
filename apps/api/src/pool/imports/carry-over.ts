import { sql } from 'kysely';
import { countChanged, ifPresent, type CarryOver } from '../../platform/database/carry-over';
import { isRedacted } from '../people/erasing/mentions';

export const redactedProblems: CarryOver = {
  label: "Imports' rows cleaned of erased people",
  keep: /* sql */ `
    select import_id, created_at, ${ifPresent('problem', 'sheet_number', 'integer')}, row_number, message, cells
    from import_problems problem join imports on imports.id = import_id where cells = '[]' or ${isRedacted('problem')}
  `,
  apply: (trx, kept) =>
    countChanged(
      trx,
      sql`update import_problems problem set message = kept.message, cells = kept.cells
          from ${kept} join imports on (imports.id, imports.created_at) = (kept.import_id, kept.created_at)
          where (problem.import_id, problem.row_number) = (kept.import_id, kept.row_number)
            and problem.sheet_number = coalesce(kept.sheet_number, problem.sheet_number) and problem.cells <> kept.cells`,
    ),
};
