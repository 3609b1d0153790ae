import { configureStore } from '@reduxjs/toolkit';
import { api } from './api';

it('refreshes what has changed while a slow request is still under way', async () => {
  let tags = 0;
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      slow: build.query({ queryFn: () => new Promise(() => undefined) }),
      tags: build.query({ queryFn: () => ({ data: tags }), providesTags: ['People'] }),
      addTag: build.mutation({ queryFn: () => ({ data: ++tags }), invalidatesTags: ['People'] }),
    }),
  });
  const { dispatch } = configureStore({
    reducer: { api: api.reducer },
    middleware: (defaults) => defaults().concat(api.middleware),
  });
  await dispatch(endpoints.tags.initiate());
  dispatch(endpoints.slow.initiate());
  await dispatch(endpoints.addTag.initiate());
  expect(await dispatch(api.util.getRunningQueryThunk('tags'))).toMatchObject({ data: 1 });
  dispatch(api.util.resetApiState());
});
