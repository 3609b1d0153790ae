import { Box, Link } from '@mui/material';
import type { ApiRequest } from '@sourcedesk/api-client';
import {
  countPeople,
  criteriaToBoolean,
  nameOf,
  type MatchedCandidate,
  type MatchPage,
} from '@sourcedesk/contracts';
import {
  Hint,
  joinWithDots,
  ListTable,
  Pager,
  SmallPrint,
  TwoLines,
  type Column,
  type PageNumber,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { PanelDialogProps } from '../panel/panel-dialog';
import { PersonPanel, previewColumn } from '../panel/person-panel';
import { PersonFlags } from '../pool/person-flags';
import { ContactIcons } from '../rows/contact-status';
import { selectColumn } from '../selection/select-column';
import { SelectionBar } from '../selection/selection-bar';
import type { Selection } from '../selection/use-selection';
import { BadgeSlot, RowBadges } from '../slots/person-badges';
import { FitSummary } from './fit-summary';
import { RANKING_PAGE_SIZE } from './page-size';

interface RankedPeopleProps extends Pick<PanelDialogProps, 'triageOf'> {
  label: string;
  /** Undefined while it loads. */
  ranking: MatchPage | undefined;
  /** Of the latest answer, so that the pager holds still while the next one loads. */
  lastTotal: number | undefined;
  paging: PageNumber;
  selection: Selection;
  /** The call that lists everyone in the ranking. */
  selectAll: ApiRequest;
  empty: ReactNode;
  /** Beside the count. */
  toolbar?: ReactNode;
  /** A row's own buttons. */
  actionsOf?: (person: MatchedCandidate) => ReactNode;
}

const ON_PHONE = { display: { sm: 'none' }, mt: 0.5 };

/** A page of the people who fit a job best, with tick boxes and the side panel. */
export function RankedPeople(props: RankedPeopleProps): ReactNode {
  const { label, ranking, lastTotal, paging, selection, selectAll, empty, toolbar, actionsOf, triageOf } =
    props;
  const people = ranking?.candidates ?? [];
  const ids = people.map(({ id }) => id);
  const criteria = ranking?.criteria;

  const columns: Column<MatchedCandidate>[] = [
    ...selectColumn(selection, people, (person) => person),
    {
      header: 'Person',
      width: '40%',
      cell: (person) => (
        <>
          <Person person={person} />
          <Box sx={ON_PHONE}>
            <FitSummary fit={person} />
            {actionsOf && <Box sx={{ my: 1 }}>{actionsOf(person)}</Box>}
          </Box>
        </>
      ),
    },
    { header: 'Fit', showFrom: 'sm', cell: (person) => <FitSummary fit={person} /> },
    { header: 'Contact', showFrom: 'md', tight: true, cell: ({ id }) => <ContactIcons personId={id} /> },
    ...(actionsOf ? [{ header: 'Add to job', showFrom: 'sm', tight: true, cell: actionsOf } as const] : []),
    ...previewColumn(people, (person) => person),
  ];

  return (
    <BadgeSlot personIds={ids}>
      <PersonPanel
        personIds={ranking && ids}
        paging={{ ...paging, pageSize: RANKING_PAGE_SIZE, total: lastTotal }}
        search={criteria && criteriaToBoolean({ ...criteria, must: [...criteria.must, ...criteria.nice] })}
        selection={selection}
        triageOf={triageOf}
      >
        <ListTable
          label={label}
          columns={columns}
          rows={people}
          isLoading={!ranking}
          toolbar={
            <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minHeight: 31 }}>
              <Hint role="status" sx={{ mr: 'auto' }}>
                {ranking
                  ? joinWithDots(
                      `${ranking.isEstimate ? 'About ' : ''}${countPeople(ranking.total)}, best first`,
                      ranking.place,
                      ranking.unplaced
                        ? `about ${ranking.unplaced.toLocaleString('en-US')} left out, location unknown`
                        : null,
                    )
                  : 'Ranking...'}
              </Hint>
              <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>{toolbar}</Box>
            </Box>
          }
          selectionBar={
            <SelectionBar selection={selection} everyone={{ total: ranking?.total, request: selectAll }} />
          }
          empty={empty}
          footer={
            Boolean(lastTotal) && (
              <Pager
                page={paging.page}
                total={lastTotal}
                isStale={!ranking}
                pageSize={RANKING_PAGE_SIZE}
                onChange={paging.setPage}
              />
            )
          }
        />
      </PersonPanel>
    </BadgeSlot>
  );
}

function Person({ person }: { person: MatchedCandidate }): ReactNode {
  return (
    <>
      <TwoLines>
        <Link component={RouterLink} to={`/talent-pool/${person.id}`}>
          {nameOf(person)}
        </Link>
        <PersonFlags {...person} />
        <RowBadges personId={person.id} />
      </TwoLines>
      {person.title}
      <SmallPrint>{joinWithDots(person.company, person.location)}</SmallPrint>
    </>
  );
}
