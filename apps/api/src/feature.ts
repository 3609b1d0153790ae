import type { Routes } from './http/app';
import type { Job } from './jobs/job';
import type { AccountWork } from './linkedin-accounts/account-work';
import type { PersonDataHolder } from './people/person-data-holder';
import type { Vendor } from './vendors/vendor';

/** What a feature folder adds to the server. */
export interface Feature {
  routes?: Routes[];
  jobs?: Job[];
  vendors?: Vendor[];
  personData?: PersonDataHolder;
  accountWork?: AccountWork;
}
