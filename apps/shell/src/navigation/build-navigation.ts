import type { MenuEntry, MenuGroup, UserFlag } from '@sourcedesk/contracts';

export interface NavigationLink {
  label: string;
  /** Undefined when the entry is disabled. */
  to: string | undefined;
  isComingSoon: boolean;
  /** It is the current link at these paths and below them. */
  paths: string[];
}

export interface NavigationMenu {
  label: string;
  links: NavigationLink[];
}

export interface Navigation {
  bar: (NavigationLink | NavigationMenu)[];
  lookup: NavigationLink | undefined;
  account: NavigationLink[];
}

const MENUS: { group: MenuGroup; label: string; order: number }[] = [
  { group: 'linkedin', label: 'LinkedIn', order: 20 },
  { group: 'tools', label: 'Tools', order: 30 },
  { group: 'search', label: 'Search', order: 40 },
  { group: 'reports', label: 'Reports', order: 50 },
];

const byOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;

/** Arranges the remotes' entries for one user. A menu with nothing in it is left out. */
export function buildNavigation(entries: MenuEntry[], flags: Record<UserFlag, boolean>): Navigation {
  const holds = (flag?: UserFlag): boolean => !flag || flags[flag];
  const linksOf = (group: MenuGroup): (NavigationLink & { order: number })[] =>
    entries
      .filter((entry) => entry.group === group && holds(entry.showWhen))
      .map(({ label, to, alsoAt = [], order, enableWhen }) => ({
        label,
        order,
        to: holds(enableWhen) ? to : undefined,
        isComingSoon: !to,
        paths: to ? [to, ...alsoAt] : [],
      }))
      .sort(byOrder);

  const menus = MENUS.map((menu) => ({ ...menu, links: linksOf(menu.group) })).filter(
    ({ links }) => links.length > 0,
  );
  return {
    bar: [...linksOf('bar'), ...menus].sort(byOrder),
    lookup: linksOf('lookup')[0],
    account: linksOf('account'),
  };
}

/** The length of the longest of the links' paths that covers the page, or 0. */
function closenessTo(pathname: string, links: NavigationLink[]): number {
  const covering = links
    .flatMap(({ paths }) => paths)
    .filter((path) => pathname === path || pathname.startsWith(`${path}/`));
  return Math.max(0, ...covering.map(({ length }) => length));
}

/** The item to highlight: the first with the closest link, so that /indeed/scraper lights Tools and not Search. */
export function currentItem<Item extends NavigationLink | NavigationMenu>(
  items: Item[],
  pathname: string,
): Item | undefined {
  const closeness = items.map((item) => closenessTo(pathname, 'links' in item ? item.links : [item]));
  return items[closeness.indexOf(Math.max(1, ...closeness))];
}
