import { LinkedInAccount } from '@sourcedesk/contracts';
import type { Routes } from '../http/app';

const NOT_LINKED: LinkedInAccount = {
  is_active: false,
  is_connecting: false,
  has_salesnavigator: false,
  has_recruiter: false,
};

export const linkedInAccountRoutes: Routes = (app) => {
  // The shell asks at every sign-in. This server has no way to link an account, so nobody has one.
  app.get(
    '/api/linkedin-accounts/details',
    { schema: { summary: "The user's LinkedIn account", response: { 200: LinkedInAccount } } },
    () => NOT_LINKED,
  );
};
