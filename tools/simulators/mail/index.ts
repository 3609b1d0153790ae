import type { StartSimulator } from '../kit/running-simulator';

export const MAIL_SIMULATORS: Record<string, StartSimulator> = {};
