import type { MenuEntry, MenuGroup, UserFlag } from '@sourcedesk/contracts';

export interface NavigationLink {
  label: string;
  /** Undefined when the entry is disabled. */
  to: string | undefined;
  isComingSoon: boolean;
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
      .map(({ label, to, order, enableWhen }) => ({
        label,
        order,
        to: holds(enableWhen) ? to : undefined,
        isComingSoon: !to,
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

function isCurrent({ to }: NavigationLink, pathname: string): boolean {
  return to !== undefined && (pathname === to || pathname.startsWith(`${to}/`));
}

/** The bar item to highlight: the one with the closest link, so that /indeed/scraper lights Tools and not Search. */
export function currentItem(bar: Navigation['bar'], pathname: string): Navigation['bar'][number] | undefined {
  const matches = bar.flatMap((item) =>
    ('links' in item ? item.links : [item])
      .filter((link) => isCurrent(link, pathname))
      .map((link) => ({ item, order: -String(link.to).length })),
  );
  return matches.sort(byOrder)[0]?.item;
}
