import type { PhoneKind } from '@sourcedesk/contracts';

export const PHONE_KIND_LABELS: Record<PhoneKind, string> = {
  cell: 'Mobile',
  work: 'Work',
  home: 'Home',
  other: 'Phone',
};
