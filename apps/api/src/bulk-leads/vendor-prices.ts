import type { BatchPrices, VendorPrice } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../database/schema';
import { emailCheckCosts } from '../email-verification/check-costs';
import { lookupCosts } from '../lookup';
import type { Services } from '../services';
import { currentMonth } from '../vendors/usage';

export type Price = VendorPrice & { vendorId: string };

export async function providerPrices(services: Services): Promise<Price[]> {
  const left = await creditsLeft(services.db);
  return (await lookupCosts(services)).map(({ source, label, mostCredits, creditUnit }) => ({
    vendorId: source,
    label,
    credits: mostCredits,
    creditUnit,
    leftThisMonth: left.get(source) ?? null,
  }));
}

export async function checkerPrices(services: Services): Promise<Price[]> {
  const left = await creditsLeft(services.db);
  const costs = await emailCheckCosts(services);
  return costs.map((cost) => ({ ...cost, leftThisMonth: left.get(cost.vendorId) ?? null }));
}

export async function batchPrices(services: Services): Promise<BatchPrices> {
  return { providers: await providerPrices(services), checkers: await checkerPrices(services) };
}

/** By vendor, for those with a monthly cap. */
async function creditsLeft(db: Db): Promise<Map<string, number>> {
  const { rows } = await sql<{ vendor: string; credits: number }>`
    select account.vendor, greatest(monthly_cap - coalesce(used.credits, 0), 0) as credits
    from vendor_accounts as account
    left join vendor_months as used on used.vendor = account.vendor and used.month = ${currentMonth()}
    where monthly_cap is not null
  `.execute(db);
  return new Map(rows.map(({ vendor, credits }) => [vendor, credits]));
}
