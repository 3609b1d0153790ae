import type { StartSimulator } from '../kit/running-simulator';
import { startUnipile } from './unipile';

export const LINKEDIN_SIMULATORS: Record<string, StartSimulator> = { unipile: startUnipile };
