import { useMediaQuery } from '@mui/material';

/** For what a style cannot change. It is right from the first render. */
export function useIsPhone(): boolean {
  return useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
}
