import { DndContext, DragOverlay, type DragEndEvent, useDndContext } from '@dnd-kit/core';
import { Box } from '@mui/material';
import type { PipelineCandidate, Stage } from '@sourcedesk/contracts';
import { PersonPanel } from '@sourcedesk/people-ui';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { whoAre } from '../../wording';
import { DraggedCard } from './card';
import { Column, type BoardContext } from './column';
import { ACCESSIBILITY, findColumn, useBoardSensors } from './dragging';
import { useOpeningColumn } from './use-opening-column';

interface BoardProps extends BoardContext {
  stages: Stage[];
  /** Those who pass the filter. */
  candidates: PipelineCandidate[];
  /** Everyone who is selected, whether they pass it or not. */
  selected: PipelineCandidate[];
  stageControlOf: (personId: number) => ReactNode;
}

export function Board({ stages, candidates, selected, stageControlOf, ...context }: BoardProps): ReactNode {
  const sensors = useBoardSensors();
  const runningFirst = candidates.toSorted(
    (a, b) => Number(Boolean(a.rejection)) - Number(Boolean(b.rejection)),
  );
  const columns = stages
    .map((stage) => ({
      stage,
      candidates: runningFirst.filter((candidate) => candidate.stage === stage.key),
    }))
    .filter((column) => !column.stage.isRetired || column.candidates.length > 0);

  /** A selected card takes the others with it. */
  function draggedWith(id: unknown): PipelineCandidate[] {
    const isDragged = ({ personId }: PipelineCandidate): boolean => personId === id;
    return selected.some(isDragged)
      ? selected.filter(({ rejection }) => !rejection)
      : candidates.filter(isDragged);
  }

  function drop({ active, over }: DragEndEvent): void {
    const stage = stages.find(({ key }) => key === over?.id);
    const card = candidates.find(({ personId }) => personId === active.id);
    if (stage && stage.key !== card?.stage) context.flow.move(draggedWith(active.id), stage);
  }

  // The panel goes through the board as it was when the panel opened, so that a move there does not change who is next.
  const [reviewOrder, setReviewOrder] = useState<number[]>([]);
  function noteOrder({ target }: MouseEvent): void {
    if (!(target as Element).closest('[data-opens-row]')) return;
    setReviewOrder(columns.flatMap((column) => column.candidates.map(({ personId }) => personId)));
  }

  const area = useRef<HTMLElement>(null);
  const firstWithPeople = columns.findIndex((column) => column.candidates.length > 0);
  useOpeningColumn(area, firstWithPeople);

  // A card that changes column is a new element, so the focus that it had would be lost.
  const focused = useRef<HTMLElement>(null);
  useEffect(() => {
    const lost = focused.current;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    focused.current = null;
    const card = `[data-person="${lost.closest<HTMLElement>('[data-person]')?.dataset.person ?? ''}"]`;
    const buttons = area.current?.querySelectorAll<HTMLElement>(`${card} button`) ?? [];
    [...buttons].find(({ ariaLabel }) => ariaLabel === lost.ariaLabel)?.focus();
  });

  return (
    <PersonPanel personIds={reviewOrder} selection={context.selection} controlsOf={stageControlOf}>
      <DndContext
        sensors={sensors}
        collisionDetection={findColumn}
        accessibility={ACCESSIBILITY}
        onDragEnd={drop}
      >
        <Box
          ref={area}
          role="group"
          aria-label="Board"
          onClickCapture={noteOrder}
          onFocus={({ target }) => (focused.current = target)}
          sx={{ display: 'flex', gap: 1, p: 1, height: 'max(380px, 100dvh - 345px)', overflowX: 'auto' }}
        >
          {columns.map((column) => (
            <Column key={column.stage.key} {...column} {...context} />
          ))}
        </Box>
        <Overlay labelOf={(id) => whoAre(draggedWith(id))} />
      </DndContext>
    </PersonPanel>
  );
}

function Overlay({ labelOf }: { labelOf: (id: unknown) => string }): ReactNode {
  const { active } = useDndContext();
  return (
    <DragOverlay dropAnimation={null}>{active && <DraggedCard label={labelOf(active.id)} />}</DragOverlay>
  );
}
