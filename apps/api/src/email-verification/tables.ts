export type EmailVerificationTables = object;
