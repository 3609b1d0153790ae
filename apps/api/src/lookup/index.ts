// What other features use.
export { inPool, loadContacts, type Contact, type ContactPhone } from './load-contacts';
export { lookUpContact, type LookupOptions, type LookupQuery } from './look-up-contact';
export { lookUpInPool } from './look-up-in-pool';
export { lookupCosts, type LookupCost } from './lookup-costs';
export type { LookupResult } from './lookup-result';
export { recordOutcomes } from './record-outcomes';
