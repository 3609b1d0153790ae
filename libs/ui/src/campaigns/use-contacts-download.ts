import { idParamOf, type CampaignRef } from '@sourcedesk/contracts';
import { useDownload } from '../links/use-download';

export function useContactsDownload(): (campaign: CampaignRef) => void {
  const download = useDownload('campaign');
  return ({ source, id }) =>
    download({
      url: '/api/contacts/download',
      params: { [idParamOf(source)]: id },
      fileName: `contacts_${id}.csv`,
    });
}
