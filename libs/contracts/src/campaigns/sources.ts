export const JOB_BOARDS = [
  'indeed',
  'dice',
  'juicebox',
  'resume-library',
  'career-builder',
  'monster',
  'zip-recruiter',
] as const;
export type JobBoard = (typeof JOB_BOARDS)[number];

export const CAMPAIGN_SOURCES = ['linkedin', ...JOB_BOARDS] as const;

/** Also the source's path segment, in pages (`/dice`) and calls (`/api/dice`). */
export type CampaignSource = (typeof CAMPAIGN_SOURCES)[number];

export const SOURCE_LABELS: Record<CampaignSource, string> = {
  linkedin: 'LinkedIn',
  indeed: 'Indeed',
  dice: 'Dice',
  juicebox: 'Juicebox',
  'resume-library': 'Resume Library',
  'career-builder': 'CareerBuilder',
  monster: 'Monster',
  'zip-recruiter': 'Zip Recruiter',
};

/** The query parameter that names a campaign of this source, such as `resume_library_id`. */
export function idParamOf(source: CampaignSource): string {
  return `${source.replaceAll('-', '_')}_id`;
}

export interface CampaignRef {
  source: CampaignSource;
  id: number;
}

/** The campaign that a contacts query names, or null unless it names exactly one. */
export function campaignRefIn(query: Record<string, unknown>): CampaignRef | null {
  const [source, ...others] = CAMPAIGN_SOURCES.filter((each) => query[idParamOf(each)] !== undefined);
  if (!source || others.length > 0) return null;
  const id = Number(query[idParamOf(source)]);
  return Number.isSafeInteger(id) && id > 0 ? { source, id } : null;
}
