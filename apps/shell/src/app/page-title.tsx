import { useEffect } from 'react';

export function PageTitle({ title }: { title: string }): null {
  useEffect(() => {
    document.title = `${title} · Sourcedesk`;
  }, [title]);
  return null;
}
