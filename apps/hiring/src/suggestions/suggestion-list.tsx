import { Box, Button } from '@mui/material';
import type { MatchedCandidate } from '@sourcedesk/contracts';
import {
  FitSummary,
  isShortcut,
  RankedPeople,
  useSelection,
  type Review,
  type Triage,
} from '@sourcedesk/people-ui';
import { EmptyState, ErrorNotice, SmallPrint, usePageNumber } from '@sourcedesk/ui';
import { SearchX } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { AnswerButtons, LastDecision } from './decision-controls';
import { DismissalsDialog } from './dismissals-dialog';
import { useHiringListSuggestionsQuery } from './suggestions-api';
import { useDecisions, type Answer } from './use-decisions';

const ANSWER_KEYS: Partial<Record<string, Answer>> = { y: 'yes', n: 'no' };

/** A row has its buttons twice, and the screen's width decides which show. */
const buttonIn = (row: Element | null | undefined, answer: Answer): HTMLElement | undefined =>
  [...(row?.querySelectorAll<HTMLElement>(`[data-answer=${answer}]`) ?? [])].findLast(
    (button) => button.offsetParent !== null,
  );

export function SuggestionList({ jobOrderId }: { jobOrderId: number }): ReactNode {
  const paging = usePageNumber();
  const { currentData, data, error, refetch, requestId } = useHiringListSuggestionsQuery({
    jobOrderId,
    page: paging.page,
  });
  const selection = useSelection(`suggestions/${jobOrderId}`, requestId);
  const decisions = useDecisions(jobOrderId);
  const [showsDismissed, setShowsDismissed] = useState(false);
  const list = useRef<HTMLElement>(null);
  const people = currentData?.candidates.filter(({ id }) => !decisions.has(id)) ?? [];

  function decide(person: MatchedCandidate, answer: Answer): void {
    decisions.decide(person, answer);
    selection.set([person.id], false);
  }

  function decideInRow(person: MatchedCandidate, answer: Answer): void {
    const row = document.activeElement?.closest('tr');
    const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
    (buttonIn(neighbour, answer) ?? list.current)?.focus();
    decide(person, answer);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    const answer = ANSWER_KEYS[key];
    if (answer) buttonIn(document.activeElement?.closest('tr'), answer)?.click();
    else if (key === 'u') decisions.undo();
  }

  function triageOf({ personId, nextId, open }: Review): Triage {
    const person = people.find(({ id }) => id === personId);
    function answerWith(answer: Answer): void {
      if (!person) return;
      decide(person, answer);
      if (nextId) open(nextId);
    }
    function undo(): void {
      if (decisions.last) open(decisions.last.personId);
      decisions.undo();
    }
    return {
      keys: {
        y: { label: 'yes', run: () => answerWith('yes') },
        n: { label: 'no', run: () => answerWith('no') },
        u: { label: 'undo', run: undo },
      },
      bar: (
        <>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, minHeight: 31 }}>
            {person && <AnswerButtons person={person} onAnswer={answerWith} />}
            <LastDecision last={decisions.last} undo={undo} />
          </Box>
          {person && <FitSummary fit={person} />}
        </>
      ),
    };
  }

  const toolbar = (
    <>
      <LastDecision last={decisions.last} undo={decisions.undo} />
      {Boolean(data?.dismissed) && (
        <Button size="small" onClick={() => setShowsDismissed(true)}>
          Said no to {data?.dismissed.toLocaleString('en-US')}
        </Button>
      )}
    </>
  );
  return (
    <Box ref={list} tabIndex={-1} onKeyDown={onKeyDown} sx={{ display: 'grid', gap: 1, outline: 0 }}>
      <ErrorNotice error={error} onRetry={refetch} />
      <SmallPrint sx={{ display: { xs: 'none', sm: 'block' } }}>
        Click a row to read the resume. There, or on a row, press Y for yes, N for no and U to undo.
      </SmallPrint>
      {(currentData ?? !error) && (
        <RankedPeople
          label="Suggested people"
          ranking={currentData && { ...currentData, candidates: people }}
          lastTotal={data?.total}
          paging={paging}
          selection={selection}
          selectAll={{ url: `/api/job-orders/${jobOrderId}/suggestions/ids` }}
          toolbar={toolbar}
          empty={
            <EmptyState
              icon={SearchX}
              title="Nobody to suggest"
              hint="Add a title or a skill, or widen the radius. People in the pipeline are left out."
            />
          }
          actionsOf={(person) => (
            <AnswerButtons person={person} onAnswer={(answer) => decideInRow(person, answer)} />
          )}
          triageOf={triageOf}
        />
      )}
      {showsDismissed && (
        <DismissalsDialog
          jobOrderId={jobOrderId}
          onRestore={decisions.restore}
          onClose={() => setShowsDismissed(false)}
        />
      )}
    </Box>
  );
}
