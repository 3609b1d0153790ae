export const PHONE_KINDS = ['cell', 'work', 'home', 'other'] as const;
export type PhoneKind = (typeof PHONE_KINDS)[number];
