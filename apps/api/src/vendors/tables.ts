import type { VendorFailureKind } from '@sourcedesk/contracts';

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
  /** Includes what calls in flight have set aside, so that the cap holds across processes. */
  vendorMonths: { vendor: string; month: string; credits: number };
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
