import { CAMPAIGN_SOURCES, idParamOf, type CampaignSource } from '@sourcedesk/contracts';

export interface NamedCampaign {
  source: CampaignSource;
  /** As the address has it, since another server's ids need not be numbers. */
  id: string;
}

/** Undefined unless the query names exactly one. */
export function campaignNamedIn(query: URLSearchParams): NamedCampaign | undefined {
  const named = CAMPAIGN_SOURCES.map((source) => ({ source, id: query.get(idParamOf(source)) ?? '' })).filter(
    ({ id }) => id,
  );
  return named.length === 1 ? named[0] : undefined;
}
