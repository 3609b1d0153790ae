import { SOURCE_LABELS, type CampaignSource, type JobBoard } from '@sourcedesk/contracts';

export const listTitleOf = (source: CampaignSource): string => `${SOURCE_LABELS[source]} Campaigns`;

export const createTitleOf = (board: JobBoard): string => `Create ${SOURCE_LABELS[board]} Search`;

export const createPathOf = (source: CampaignSource): string =>
  source === 'indeed' ? '/indeed/search-jobs' : `/${source}/create`;
