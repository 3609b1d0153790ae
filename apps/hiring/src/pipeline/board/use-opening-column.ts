import { useIsPhone } from '@sourcedesk/ui';
import { useLayoutEffect, useState, type RefObject } from 'react';

/** A phone has room for few columns, so it opens at this one. Only once, so that a move does not shift the board. */
export function useOpeningColumn(board: RefObject<HTMLElement | null>, index: number): void {
  const isPhone = useIsPhone();
  const [opening] = useState(isPhone ? index : 0);
  useLayoutEffect(() => {
    const columns = board.current?.querySelectorAll<HTMLElement>(':scope > section');
    const [first, column] = [columns?.[0], columns?.[opening]];
    // `scrollIntoView` would move the page as well.
    if (opening > 0 && first && column) board.current?.scrollTo(column.offsetLeft - first.offsetLeft, 0);
  }, [board, opening]);
}
