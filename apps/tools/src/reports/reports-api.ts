import { api, overrideExisting } from '@sourcedesk/api-client';
import type {
  ActivityPage,
  ActivityPageQuery,
  Dashboard,
  ReportQuery,
  ReportUsers,
} from '@sourcedesk/contracts';

export const { useToolsGetDashboardQuery, useToolsListActivityQuery, useToolsListReportUsersQuery } =
  api.injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGetDashboard: build.query<Dashboard, ReportQuery>({
        query: (params) => ({ url: '/api/reports/dashboard', params }),
      }),
      toolsListActivity: build.query<ActivityPage, ActivityPageQuery>({
        query: (params) => ({ url: '/api/reports/activity', params }),
      }),
      toolsListReportUsers: build.query<ReportUsers, void>({ query: () => ({ url: '/api/reports/users' }) }),
    }),
  });
