export const LANDING_PATH = '/linkedin/create';
export const LOGIN_PATH = '/login';
