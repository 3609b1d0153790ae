import { Box, styled } from '@mui/material';
import type { TextToCheck } from '@sourcedesk/contracts';
import { TintedChip } from '@sourcedesk/ui';
import { ArrowDown, Strikethrough, Undo2 } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Heading, ResumeLine, startsEntry } from '../../review/resume-line';

interface StrikeListProps {
  label: string;
  text: TextToCheck;
  struck: Set<string>;
  onToggle: (id: string) => void;
  takesFocus?: boolean;
  maxHeight: { xs: string; sm: string };
}

interface Row {
  id: string;
  content: ReactNode;
  startsPart: boolean;
}

const PAGE_ROWS = 10;

const Sheet = styled('div')(({ theme }) => {
  const { palette } = theme.vars ?? theme;
  return {
    position: 'relative',
    overflowY: 'auto',
    overflowWrap: 'anywhere',
    padding: 6,
    scrollPaddingBlock: '6px 36px',
    border: `1px solid ${palette.divider}`,
    borderRadius: 8,
    '& [role=option]': {
      display: 'flex',
      alignItems: 'center',
      gap: 8,
      minHeight: 24,
      padding: '0 6px',
      borderRadius: 4,
      cursor: 'pointer',
    },
    '& [data-starts-part=true]:not(:first-of-type)': { marginTop: 10 },
    '& p, & h3': { marginBlock: 2 },
    '& p': { fontSize: theme.typography.body2.fontSize },
    '& .MuiChip-root': { height: 20 },
    '& svg': { flexShrink: 0, color: palette.text.secondary, visibility: 'hidden' },
    '@media (hover: hover)': {
      '& [role=option]:hover': { backgroundColor: palette.action.hover, '& svg': { visibility: 'visible' } },
    },
    '& [role=option][aria-selected=true]': {
      backgroundColor: `color-mix(in srgb, ${palette.error.main} 8%, transparent)`,
      '& p, & h3': { color: palette.text.secondary, textDecoration: `line-through ${palette.error.main}` },
      '& svg': { visibility: 'visible' },
    },
    '&:focus-visible': {
      outline: 'none',
      borderColor: palette.primary.main,
      '& [data-active=true]': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
    },
  };
});

/** Scroll bars are often hidden, and what is out of view gets approved too. */
const MoreBelow = styled('div')(({ theme }) => {
  const { palette } = theme.vars ?? theme;
  return {
    ...theme.typography.caption,
    position: 'absolute',
    inset: 'auto 1px 1px',
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 4,
    height: 26,
    borderTop: `1px solid ${palette.divider}`,
    borderRadius: '0 0 7px 7px',
    color: palette.text.secondary,
    backgroundColor: palette.background.default,
    cursor: 'pointer',
  };
});

const hasMoreBelow = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean =>
  scrollHeight - scrollTop - clientHeight > 8;

function rowsOf({ summary, resume }: TextToCheck): Row[] {
  return [{ heading: null, lines: summary }, ...resume].flatMap(({ heading, lines }) => {
    const texts = lines.map(({ text }) => text);
    const rows = lines.map(({ id, text }, at) => ({
      id,
      content: <ResumeLine line={text} isEntryStart={startsEntry(texts, at)} />,
      startsPart: at === 0 && !heading,
    }));
    return heading
      ? [{ id: heading.id, content: <Heading>{heading.text}</Heading>, startsPart: true }, ...rows]
      : rows;
  });
}

/** Set like the client's page. It is one tab stop: the arrows choose a line, and Space strikes it. */
export function StrikeList({
  label,
  text,
  struck,
  onToggle,
  takesFocus,
  maxHeight,
}: StrikeListProps): ReactNode {
  const rows = useMemo(() => rowsOf(text), [text]);
  const [active, setActive] = useState(0);
  const sheet = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const prefix = useId();
  useEffect(() => {
    if (sheet.current) setHasMore(hasMoreBelow(sheet.current));
    if (takesFocus) sheet.current?.focus();
  }, [takesFocus]);

  function onKeyDown(event: KeyboardEvent): void {
    const targets: Partial<Record<string, number>> = {
      ArrowDown: active + 1,
      ArrowUp: active - 1,
      PageDown: active + PAGE_ROWS,
      PageUp: active - PAGE_ROWS,
      Home: 0,
      End: rows.length - 1,
    };
    const [target, row] = [targets[event.key], rows[active]];
    if (target !== undefined) {
      const next = Math.max(0, Math.min(target, rows.length - 1));
      setActive(next);
      sheet.current?.children[next]?.scrollIntoView({ block: 'nearest' });
    } else if (row && (event.key === ' ' || event.key === 'Enter')) onToggle(row.id);
    else return;
    event.preventDefault();
  }

  return (
    <Box sx={{ position: 'relative' }}>
      <Sheet
        ref={sheet}
        role="listbox"
        aria-label={label}
        aria-multiselectable
        aria-activedescendant={`${prefix}-${active}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onScroll={({ currentTarget }) => setHasMore(hasMoreBelow(currentTarget))}
        sx={{ maxHeight }}
      >
        {rows.map(({ id, content, startsPart }, at) => (
          <Box
            key={at}
            id={`${prefix}-${at}`}
            role="option"
            aria-selected={struck.has(id)}
            data-active={at === active}
            data-starts-part={startsPart}
            onClick={() => {
              setActive(at);
              onToggle(id);
            }}
          >
            <div style={{ flex: 1, minWidth: 0 }}>{content}</div>
            {text.added.includes(id) && <TintedChip tone="info" label="New" />}
            {struck.has(id) ? <Undo2 size={14} /> : <Strikethrough size={14} />}
          </Box>
        ))}
      </Sheet>
      {hasMore && (
        <MoreBelow
          aria-hidden
          onClick={() =>
            sheet.current?.scrollBy({ top: sheet.current.clientHeight * 0.75, behavior: 'smooth' })
          }
        >
          <ArrowDown size={14} /> More below
        </MoreBelow>
      )}
    </Box>
  );
}
