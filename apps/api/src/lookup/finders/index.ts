import type { ContactFinder } from '../contact-finder';
import { apollo } from './apollo';
import { jobDiva } from './jobdiva';
import { prospeo } from './prospeo';
import { signalHire } from './signalhire';

/** In the order that they are asked. */
export const FINDERS: ContactFinder[] = [prospeo, jobDiva, signalHire, apollo];
