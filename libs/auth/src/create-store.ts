import { configureStore, createListenerMiddleware, type Store } from '@reduxjs/toolkit';
import { api } from '@sourcedesk/api-client';
import type { RuntimeConfig } from '@sourcedesk/contracts';
import { accountModalSlice } from './linkedin-account';
import { sessionSlice, type SessionState } from './session';
import { readStoredUser, storeUser } from './stored-user';

export type AppStore = Store<SessionState>;

export function createStore(config: RuntimeConfig): AppStore {
  const listener = createListenerMiddleware<SessionState>();
  listener.startListening({
    predicate: (_action, now, before) => now.session.user?.token !== before.session.user?.token,
    effect: (_action, store) => {
      const hadUser = store.getOriginalState().session.user !== null;
      storeUser(store.getState().session.user);
      // The next user must not see the last one's data.
      if (hadUser) store.dispatch(api.util.resetApiState());
      if (store.getState().session.loggedOut) sessionStorage.clear();
    },
  });

  return configureStore({
    reducer: {
      config: () => config,
      session: sessionSlice.reducer,
      accountModal: accountModalSlice.reducer,
      [api.reducerPath]: api.reducer,
    },
    preloadedState: { session: { user: readStoredUser(), loggedOut: false } },
    // The only state of any size is RTK Query's, which needs neither of these slow development checks.
    middleware: (defaults) =>
      defaults({ immutableCheck: false, serializableCheck: false })
        .prepend(listener.middleware)
        .concat(api.middleware),
  });
}
