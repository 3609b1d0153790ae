import type { VendorFailureKind } from '@sourcedesk/contracts';
import type { Generated } from 'kysely';

export interface VendorTables {
  vendorAccounts: {
    vendor: string;
    /** What the admin entered, as encrypted JSON. */
    sealedValues: string | null;
    monthlyCap: number | null;
    lastErrorKind: VendorFailureKind | null;
    lastError: string | null;
    lastErrorAt: Date | null;
    lastSuccessAt: Date | null;
  };
  vendorMonths: {
    vendor: string;
    month: string;
    credits: number;
    /** What calls in flight have set aside, so that the cap holds across processes. */
    held: Generated<number>;
    /** By then every call that holds credits has ended, so any that are still held belong to a process that died. */
    heldUntil: Generated<Date>;
  };
  vendorUsage: {
    hour: Date;
    vendor: string;
    userId: number | null;
    calls: number;
    credits: number;
    failures: number;
  };
  vendorSlots: { vendor: string; nextAt: Date };
}
