export { PlaceholderPage as default } from '@sourcedesk/ui';
