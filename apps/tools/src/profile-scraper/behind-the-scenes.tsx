import { Box } from '@mui/material';
import { BRAND, Section } from '@sourcedesk/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';

const MAX_LINES = 100;
const GREETING = 'Hello! Each step of your search will show here.';

interface LogLine {
  id: number;
  text: string;
}

export type WriteLog = (...texts: string[]) => void;

export function useLogLines(): [LogLine[], WriteLog] {
  const [lines, setLines] = useState([{ id: 0, text: GREETING }]);
  const write: WriteLog = (...texts) =>
    setLines((earlier) => {
      const nextId = (earlier.at(-1)?.id ?? 0) + 1;
      return [...earlier, ...texts.map((text, index) => ({ id: nextId + index, text }))].slice(-MAX_LINES);
    });
  return [lines, write];
}

export function BehindTheScenes({ lines }: { lines: LogLine[] }): ReactNode {
  const terminal = useRef<HTMLElement>(null);
  useEffect(() => {
    if (terminal.current) terminal.current.scrollTop = terminal.current.scrollHeight;
  }, [lines]);

  return (
    <Section title="Behind the Scenes">
      <Box
        ref={terminal}
        role="log"
        aria-label="Behind the Scenes"
        tabIndex={0}
        sx={{
          height: { xs: 160, md: 248 },
          overflowY: 'auto',
          overflowWrap: 'anywhere',
          p: 1.5,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          bgcolor: BRAND.ink,
          color: BRAND.onInk,
          font: '0.8125rem/1.6 ui-monospace, monospace',
          '& > div': { display: 'flex', gap: 1, '&::before': { content: '"›" / ""', color: BRAND.amber } },
        }}
      >
        {lines.map(({ id, text }) => (
          <div key={id}>{text}</div>
        ))}
      </Box>
    </Section>
  );
}
