import { RADIUS_MILES, type CampaignCriteria, type LinkedInSearch } from '@sourcedesk/contracts';
import { HttpError } from '../http/http-error';
import { readQuery } from '../search/read-query';

/** The fields that the talent pool can filter on, as one Boolean string and a place. */
export function toPoolCriteria({
  keyword,
  title,
  skills,
  location,
  profilesToScrap,
}: LinkedInSearch): CampaignCriteria {
  // Each is read alone first, so that a stray bracket is reported where it was typed.
  const parts = [
    readQuery(keyword) && `(${keyword})`,
    readQuery(title) && `title:(${title})`,
    ...skills.map((skill) => `"${skill.replace(/["“”„«»]/g, ' ')}"`),
  ];
  const keywords = parts.filter(Boolean).join(' AND ');
  if (!keywords && !location) throw new HttpError(400, 'The fields hold no word to search for.');
  return {
    keywords,
    location,
    radiusMiles: RADIUS_MILES.default,
    noOfResultsRequired: profilesToScrap,
  };
}
