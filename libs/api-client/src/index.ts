// The shell's copy serves every remote: add exports, remove none, and raise the version in package.json.
export { api, overrideExisting } from './api';
export { errorText, serverMessageOf, statusOf, type ApiError } from './api-error';
export { sessionRejected, type ApiRequest } from './base-query';
export { useChangeCampaignMutation, useDeleteCampaignMutation } from './campaign-actions';
export { saveFile, useDownloadFileMutation, type Download } from './download-file';
export {
  useGetPoolSummaryQuery,
  useLoadSampleDataMutation,
  useRemoveSampleDataMutation,
} from './pool-summary';
export { useLogActivityMutation } from './log-activity';
export { useFeatures, useReportEmbedUrl, useServiceUrl } from './runtime-config';
export { useListReportMailsQuery, useSendReportMailMutation } from './report-mails';
export { useGetLookupReportQuery, useLazyGetLookupReportQuery } from './lookup-reports';
export { noteServerReachable, onUnansweredCall, useIsOffline } from './connection';
