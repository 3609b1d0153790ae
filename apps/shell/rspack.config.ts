import { shellConfig } from '@sourcedesk/tools/build/browser-config';
import { SHELL_PATHS } from './src/app/paths';

export default shellConfig(SHELL_PATHS);
