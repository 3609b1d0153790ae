import type { StartSimulator } from '../kit/running-simulator';
import { startBrave } from './brave';
import { startSearxng } from './searxng';
import { startSerper } from './serper';

export const SEARCH_SIMULATORS: Record<string, StartSimulator> = {
  searxng: startSearxng,
  brave: startBrave,
  serper: startSerper,
};
