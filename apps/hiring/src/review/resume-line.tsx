// How a resume's text is set, for the client and for the recruiter who checks it.
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

const BULLET = /^[•●○◦▪■‣·∙➢➤►✓*–-]\s+/;
export const SPREAD = { display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 };

export function Heading({ children }: { children: string }): ReactNode {
  return (
    <Typography
      variant="h3"
      sx={{
        mb: 0.5,
        fontSize: '0.75rem',
        letterSpacing: '0.06em',
        textTransform: 'uppercase',
        color: 'text.secondary',
        breakAfter: 'avoid',
      }}
    >
      {children}
    </Typography>
  );
}

/** Whether it heads a job or a degree. A bullet's wrapped end does not: it has no capital, or ends a sentence. */
export function startsEntry(lines: string[], at: number): boolean {
  const isBullet = (line = ''): boolean => BULLET.test(line);
  const isNew = at === 0 ? lines.some(isBullet) : isBullet(lines[at - 1]);
  return isNew && /^\p{Lu}.*[^.]$/u.test(lines[at] ?? '') && at < lines.length - 1;
}

/** A tab stands for a wide gap, as before a job's dates. */
export function ResumeLine({ line, isEntryStart }: { line: string; isEntryStart: boolean }): ReactNode {
  if (BULLET.test(line))
    return <Typography sx={{ display: 'list-item', ml: 2.5 }}>{line.replace(BULLET, '')}</Typography>;
  return (
    <Typography
      sx={{ ...SPREAD, my: 0.25, ...(isEntryStart && { mt: 1.25, fontWeight: 600, breakAfter: 'avoid' }) }}
    >
      {line.split('\t').map((part, at) => (
        <span key={at}>{part}</span>
      ))}
    </Typography>
  );
}
