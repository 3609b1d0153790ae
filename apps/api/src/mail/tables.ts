export type MailTables = object;
