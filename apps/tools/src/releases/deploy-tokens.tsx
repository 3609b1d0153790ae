import { Button } from '@mui/material';
import type { DeployToken } from '@sourcedesk/contracts';
import {
  ConfirmDialog,
  EmptyState,
  ErrorNotice,
  formatDateTime,
  ListTable,
  TableHeading,
  TwoLines,
  type Column,
} from '@sourcedesk/ui';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NewTokenDialog } from './new-token-dialog';
import { useToolsListDeployTokensQuery, useToolsRevokeDeployTokenMutation } from './releases-api';

export function DeployTokens(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsListDeployTokensQuery();
  const [revoke] = useToolsRevokeDeployTokenMutation();
  const [isAdding, setIsAdding] = useState(false);
  const [revoking, setRevoking] = useState<DeployToken>();

  const columns: Column<DeployToken>[] = [
    { header: 'Used by', cell: ({ label, app }) => <TwoLines second={`For ${app}`}>{label}</TwoLines> },
    { header: 'Created', showFrom: 'sm', cell: ({ createdAt }) => formatDateTime(createdAt) },
    { header: 'Last used', cell: ({ lastUsedAt }) => (lastUsedAt ? formatDateTime(lastUsedAt) : 'Never') },
    {
      header: 'Actions',
      align: 'right',
      tight: true,
      cell: (token) => (
        <Button
          size="small"
          color="error"
          aria-label={`Revoke ${token.label}`}
          onClick={() => setRevoking(token)}
        >
          Revoke
        </Button>
      ),
    },
  ];

  return (
    <section aria-label="Deploy tokens">
      <ListTable
        label="Deploy tokens"
        toolbar={
          <TableHeading title="Deploy tokens" note="A token can publish, promote and roll back one app.">
            <Button size="small" variant="contained" startIcon={<Plus />} onClick={() => setIsAdding(true)}>
              New deploy token
            </Button>
          </TableHeading>
        }
        columns={columns}
        rows={data?.tokens ?? []}
        isLoading={isLoading}
        empty={!error && <EmptyState icon={KeyRound} title="No deploy tokens yet" />}
        footer={<ErrorNotice error={error} onRetry={refetch} />}
      />
      {isAdding && <NewTokenDialog onClose={() => setIsAdding(false)} />}
      {revoking && (
        <ConfirmDialog
          title={`Revoke ${revoking.label}?`}
          confirmLabel="Revoke"
          onConfirm={() => revoke(revoking.id).unwrap()}
          onClose={() => setRevoking(undefined)}
        >
          It stops working at once. What it published stays as it is.
        </ConfirmDialog>
      )}
    </section>
  );
}
