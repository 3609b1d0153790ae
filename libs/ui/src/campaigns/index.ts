export { CampaignActions } from './campaign-actions';
export { CampaignList, useCampaignPaging } from './campaign-list';
export { CampaignNotice, isAtWork } from './campaign-progress';
export { emailLines, phoneLines } from './contact-links';
export { leadColumns } from './lead-columns';
export { useContactsDownload } from './use-contacts-download';
