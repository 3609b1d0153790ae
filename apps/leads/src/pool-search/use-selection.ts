import { useState } from 'react';

export interface Selection {
  ids: ReadonlySet<number>;
  set: (ids: number[], isSelected: boolean) => void;
  clear: () => void;
}

/** It outlives paging and new searches, so that a shortlist can be gathered from several. */
export function useSelection(): Selection {
  const [ids, setIds] = useState<ReadonlySet<number>>(new Set());
  return {
    ids,
    set: (changed, isSelected) =>
      setIds(new Set(isSelected ? [...ids, ...changed] : [...ids].filter((id) => !changed.includes(id)))),
    clear: () => setIds(new Set()),
  };
}
