export { shellConfig as default } from '@sourcedesk/tools/build/browser-config';
