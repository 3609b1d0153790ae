import type { Feature } from './runtime-config';

/** Raised when the shell can no longer run remotes that were built for the number before. */
export const REMOTE_CONTRACT = 1;

export type RouteAccess = 'public' | 'signed-in' | 'admin';

/** Something true of the signed-in user, which can show or enable a menu entry. */
export type UserFlag = 'admin' | 'is_active' | 'has_recruiter' | 'has_salesnavigator';

/** `bar` is a link in the bar itself and `lookup` is the magnifier; the others are menus. */
export type MenuGroup = 'bar' | 'linkedin' | 'tools' | 'search' | 'reports' | 'lookup' | 'account';

export interface RemoteRoute {
  path: string;
  /** The page's module, relative to the remote's `src`. Its default export is the page. */
  expose: `./${string}`;
  access: RouteAccess;
  /** The browser tab's title. */
  title: string;
  /** Passed to the page, so that one module can serve several routes. */
  props?: Record<string, string>;
  /** The route exists only where the server lists this feature. */
  feature?: Feature;
}

export interface MenuEntry {
  group: MenuGroup;
  label: string;
  /** An entry that leads nowhere is drawn disabled and labelled Coming Soon. */
  to?: string;
  /** Other paths at which the bar highlights this entry, beside `to` and the paths below it. */
  alsoAt?: string[];
  /** Position in the group. In `bar`, the menus themselves stand at 20, 30, 40 and 50. */
  order: number;
  showWhen?: UserFlag;
  enableWhen?: UserFlag;
  feature?: Feature;
}

/** What a remote says of itself. It is plain data, so the shell can route and draw menus before any of its code loads. */
export interface RemoteDescriptor {
  name: string;
  contract: number;
  routes: RemoteRoute[];
  menu: MenuEntry[];
}

/** The version of a remote that a browser is to run. */
export interface RemoteRelease extends RemoteDescriptor {
  version: string;
  /** The address of its entry script. */
  entry: string;
  /** Each exposed module's scripts, relative to the entry, so that the shell can fetch them alongside it. */
  pages?: Record<string, string[]>;
}

/** The body of `GET /remotes.json`. */
export interface RemoteRegistry {
  remotes: RemoteRelease[];
  shell?: { version: string };
}

export const SHELL = 'shell';
export const REMOTE_ENTRY = 'remote-entry.js';
/** Every build describes itself in this file. */
export const RELEASE_FILE = 'release.json';
/** A remote asks for each part of MUI by its own name, such as `mui-part/Button`. */
export const MUI_PART = 'mui-part/';

/** The name that an app has in the federation runtime, where it is also a global variable. */
export function containerNameOf(app: string): string {
  return `sourcedesk_${app.replaceAll('-', '_')}`;
}
