import type { StartSimulator } from '../kit/running-simulator';
import { startHunter } from './hunter';
import { startMailServers } from './mail-servers';
import { startReacher } from './reacher';
import { startZeroBounce } from './zerobounce';

export const EMAIL_SIMULATORS: Record<string, StartSimulator> = {
  'mail-servers': startMailServers,
  zerobounce: startZeroBounce,
  hunter: startHunter,
  reacher: startReacher,
};
