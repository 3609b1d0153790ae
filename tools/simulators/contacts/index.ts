import type { StartSimulator } from '../kit/running-simulator';
import { startApollo } from './apollo';
import { startJobDiva } from './jobdiva';
import { startProspeo } from './prospeo';
import { startSignalHire } from './signalhire';

export const CONTACT_SIMULATORS: Record<string, StartSimulator> = {
  prospeo: startProspeo,
  jobdiva: startJobDiva,
  signalhire: startSignalHire,
  apollo: startApollo,
};
