import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './base-query';

/** Remotes inject their endpoints here, each named with the remote's prefix. */
export const api = createApi({
  baseQuery,
  // Tags that every remote knows, so that one can refresh another's data.
  tagTypes: ['People', 'Campaigns'],
  // Background work and colleagues change data too, so a screen shows its cache and asks again.
  refetchOnMountOrArgChange: true,
  // By default one slow request, such as a count of facets, would hold back every screen's refresh.
  invalidationBehavior: 'immediately',
  endpoints: () => ({}),
});

/** For `injectEndpoints`. Hot reload runs a file again; anywhere else a repeated name is a clash. */
export const overrideExisting = process.env.NODE_ENV === 'development' ? true : 'throw';
