import { sql } from 'kysely';
import { countChanged, type CarryOver } from '../../platform/database/carry-over';
import { isRedacted } from '../../pool/people/erasing/mentions';
import { clearLeads } from './lead-store';

export const redactedRows: CarryOver = {
  label: "Batches' rows cleaned of erased people",
  keep: /* sql */ `
    select batch_id, created_at, position, cells from batch_rows join batches on batches.id = batch_id
    where cells is null or ${isRedacted('cells')}
  `,
  async apply(trx, kept) {
    const later = sql`(
      select kept.* from ${kept} join batches on (batches.id, batches.created_at) = (batch_id, kept.created_at)
    ) as later`;
    const count = await countChanged(
      trx,
      sql`update batch_rows stored set cells = later.cells from ${later}
          where (stored.batch_id, stored.position) = (later.batch_id, later.position)
            and stored.cells is not null and stored.cells is distinct from later.cells`,
    );
    await clearLeads(
      trx,
      sql`(batch_id, position) in (
        select batch_id, lead from batch_rows join ${later} using (batch_id, position) where later.cells is null
      )`,
    );
    return count;
  },
};
