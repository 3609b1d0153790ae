import type { StartSimulator } from '../kit/running-simulator';
import { startMailSink } from './mail-sink';

export const MAIL_SIMULATORS: Record<string, StartSimulator> = { mail: startMailSink };
