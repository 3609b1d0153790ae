export const INVALID_PROFILE_URL = 'Please enter a valid LinkedIn profile URL';
export const NO_SEARCH_PARAMETER = 'Please provide at least one search parameter';
export const URL_NEEDED_TO_MARK = 'LinkedIn URL is required for verification';
export const FIELD_REQUIRED = 'This field is required';
