import { Paper } from '@mui/material';
import { ErrorNotice, Loading } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SettingsFrame } from '../settings/settings-frame';
import { ActorEditor } from './actor-editor';
import { BoardRow } from './board-row';
import { useToolsListBoardsQuery } from './board-settings-api';

export default function BoardSettingsPage(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsListBoardsQuery();
  const [search] = useSearchParams();
  const edited = data?.boards.find(({ board }) => board === search.get('actor'));

  return (
    <SettingsFrame
      path="/settings/job-boards"
      description="A board is answered by its Apify actor if one is on, else by its partner API, else by your talent pool."
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {isLoading && <Loading />}
      {data && edited && <ActorEditor key={edited.board} setup={edited} isApifySetUp={data.isApifySetUp} />}
      {data && !edited && (
        <Paper component="ul" variant="outlined" aria-label="Job boards" sx={{ p: 0, listStyle: 'none' }}>
          {data.boards.map((setup) => (
            <BoardRow key={setup.board} setup={setup} />
          ))}
        </Paper>
      )}
    </SettingsFrame>
  );
}
