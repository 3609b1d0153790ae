/** `rejected` means that the vendor understood the request and refused it. */
export const VENDOR_FAILURES = [
  'no-match',
  'bad-key',
  'bad-address',
  'no-credits',
  'throttled',
  'outage',
  'rejected',
] as const;
export type VendorFailureKind = (typeof VENDOR_FAILURES)[number];

/** Further calls will fail alike until an admin acts. */
export function needsAdmin(kind: VendorFailureKind | undefined): boolean {
  return kind === 'bad-key' || kind === 'bad-address' || kind === 'no-credits';
}
