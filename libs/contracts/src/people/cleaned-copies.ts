export const CLEANED_REASONS = ['erased', 'withheld'] as const;
export type CleanedReason = (typeof CLEANED_REASONS)[number];

export const CLEANED_LABELS: Record<CleanedReason, string> = {
  erased: 'Cleaned copy: the original names someone who was erased',
  withheld: 'Cleaned copy: the original has details of someone marked Do not contact',
};

export const cleanedCopyName = (name: string): string =>
  `${name.replace(/\.\w{2,5}$/, '')} (cleaned copy).txt`;
