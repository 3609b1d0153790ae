export type LinkedInCampaignTables = object;
