import { useDownload } from '@sourcedesk/people-ui';
import { ConfirmDialog, RowMenu, useToasts } from '@sourcedesk/ui';
import { Download, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { originalPath, useLeadsDeleteOriginalMutation } from './person-api';
import { ReleaseDialog } from './release-dialog';

interface OriginalMenuProps {
  fileId: string;
  fileName: string;
  onSettled?: (outcome: 'deleted' | 'released') => void;
}

/** For an admin, on a resume file that still names someone who was erased. */
export function OriginalMenu({ fileId, fileName, onSettled }: OriginalMenuProps): ReactNode {
  const [deleteOriginal] = useLeadsDeleteOriginalMutation();
  const [isDeleting, setIsDeleting] = useState(false);
  const [isReleasing, setIsReleasing] = useState(false);
  const download = useDownload();
  const toasts = useToasts();

  async function confirm(): Promise<void> {
    await deleteOriginal(fileId).unwrap();
    toasts.success('The original was deleted');
    onSettled?.('deleted');
  }

  function released(message: string): void {
    toasts.success(message);
    setIsReleasing(false);
    onSettled?.('released');
  }

  return (
    <>
      <RowMenu
        label={`Original: ${fileName}`}
        items={[
          {
            label: 'Download original (logged)',
            icon: Download,
            onClick: () => download({ url: originalPath(fileId), method: 'POST', fileName }),
          },
          { label: 'Not the erased person', icon: Undo2, onClick: () => setIsReleasing(true) },
          { label: 'Delete original', icon: Trash2, isDestructive: true, onClick: () => setIsDeleting(true) },
        ]}
      />
      {isReleasing && (
        <ReleaseDialog
          fileId={fileId}
          fileName={fileName}
          onReleased={released}
          onClose={() => setIsReleasing(false)}
        />
      )}
      {isDeleting && (
        <ConfirmDialog
          title="Delete the original?"
          confirmLabel="Delete"
          onConfirm={confirm}
          onClose={() => setIsDeleting(false)}
        >
          Only the cleaned text of {fileName} will stay, without its layout or pictures. This cannot be
          undone.
        </ConfirmDialog>
      )}
    </>
  );
}
