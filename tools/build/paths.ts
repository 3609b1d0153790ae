import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

export const appFolder = (app: string): string => join(ROOT, 'apps', app);
export const outputFolder = (app: string): string => join(ROOT, 'dist', app);
