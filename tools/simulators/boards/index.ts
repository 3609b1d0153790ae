import type { StartSimulator } from '../kit/running-simulator';
import { startApify } from './apify';
import { startCareerBuilder } from './career-builder';
import { startDice } from './dice';
import { startMonster } from './monster';
import { startPdl } from './pdl';
import { startResumeLibrary } from './resume-library';

export const BOARD_SIMULATORS: Record<string, StartSimulator> = {
  monster: startMonster,
  dice: startDice,
  'career-builder': startCareerBuilder,
  'resume-library': startResumeLibrary,
  pdl: startPdl,
  apify: startApify,
};
