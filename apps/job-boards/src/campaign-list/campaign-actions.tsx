import { useFeatures } from '@sourcedesk/api-client';
import { idParamOf, isRunning, type Campaign, type JobBoard } from '@sourcedesk/contracts';
import { ConfirmDialog, RowAction, RowActions, RowMenu, useToasts, type RowMenuItem } from '@sourcedesk/ui';
import { CircleStop, Download, RotateCw, Trash2, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useJobBoardsChangeCampaignMutation, useJobBoardsDeleteCampaignMutation } from '../campaigns-api';
import { useContactsDownload } from '../contacts/use-contacts-download';

export function CampaignActions({ board, campaign }: { board: JobBoard; campaign: Campaign }): ReactNode {
  const download = useContactsDownload();
  const canManage = useFeatures().includes('campaign-actions');
  const { id, noOfResults } = campaign;
  return (
    <RowActions>
      {noOfResults > 0 && (
        <RowAction label="Download Results" icon={Download} onClick={() => download({ source: board, id })} />
      )}
      <RowAction label="View Details" icon={Users} to={`/contacts?${idParamOf(board)}=${id}`} />
      {canManage && <ManageMenu campaign={campaign} />}
    </RowActions>
  );
}

function ManageMenu({ campaign: { id, name, status } }: { campaign: Campaign }): ReactNode {
  const [changeCampaign] = useJobBoardsChangeCampaignMutation();
  const [deleteCampaign] = useJobBoardsDeleteCampaignMutation();
  const [isDeleting, setIsDeleting] = useState(false);
  const toasts = useToasts('campaign');

  function request(change: 'cancel' | 'run-again', done: string): void {
    toasts.outcomeOf(changeCampaign({ id, change }).unwrap(), done);
  }

  async function confirmDelete(): Promise<void> {
    await deleteCampaign(id).unwrap();
    toasts.success('Campaign deleted');
  }

  const items: RowMenuItem[] = [
    isRunning(status)
      ? { label: 'Cancel', icon: CircleStop, onClick: () => request('cancel', 'Campaign cancelled') }
      : { label: 'Run again', icon: RotateCw, onClick: () => request('run-again', 'Campaign queued again') },
    { label: 'Delete', icon: Trash2, isDestructive: true, onClick: () => setIsDeleting(true) },
  ];

  return (
    <>
      <RowMenu label={`More actions for ${name}`} items={items} />
      {isDeleting && (
        <ConfirmDialog
          title="Delete this campaign?"
          confirmLabel="Delete"
          onConfirm={confirmDelete}
          onClose={() => setIsDeleting(false)}
        >
          “{name}” and its list of results will be deleted. The people stay in the talent pool.
        </ConfirmDialog>
      )}
    </>
  );
}
