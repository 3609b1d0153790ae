export const LINKEDIN_SEATS = { recruiter: 'Recruiter', sales_navigator: 'Sales Navigator' } as const;
export type LinkedInSeat = keyof typeof LINKEDIN_SEATS;
