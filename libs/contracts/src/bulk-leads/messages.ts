export const BATCH_MESSAGES = {
  noName: 'Please enter a valid name for the batch!',
  noFile: 'Please upload a CSV file!',
  parseError: 'Error parsing CSV file.',
  noLinkColumn: 'CSV file must contain a "LinkedIn" column.',
  submitted: 'Batch submitted successfully.',
} as const;
