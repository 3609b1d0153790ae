export type InvitationTables = object;
