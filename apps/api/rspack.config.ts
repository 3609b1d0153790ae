export { serverConfig as default } from '@sourcedesk/tools/build/server-config';
