import { LANDING_PATH } from '../app/paths';

const KEY = 'page before LinkedIn sign-in';

export function rememberPage(): void {
  sessionStorage.setItem(KEY, location.pathname + location.search);
}

export const rememberedPage = (): string => sessionStorage.getItem(KEY) ?? LANDING_PATH;
