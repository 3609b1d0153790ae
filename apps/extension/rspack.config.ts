export { extensionConfig as default } from '@sourcedesk/tools/build/extension-config';
