import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import type { Conversation, ConversationChange } from '@sourcedesk/contracts';
import { BadgeSlot, PeopleActions, RowBadges } from '@sourcedesk/people-ui';
import {
  ErrorNotice,
  Hint,
  isMissing,
  Loading,
  MissingRecord,
  TextLink,
  useRefetchWhile,
  useToasts,
} from '@sourcedesk/ui';
import { ArrowLeft, Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { AnswerForm } from './answer-form';
import { MessageCard } from './message-card';
import {
  POLLING,
  useOutreachChangeConversationMutation,
  useOutreachGetConversationQuery,
} from './replies-api';
import { useAnswerDraft } from './use-answer-draft';

const focus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

export function ConversationPane({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useOutreachGetConversationQuery(id, POLLING);
  const { data, error, refetch } = query;
  const isSending = data?.messages.some(
    ({ kind, state }) => kind === 'answer' && ['queued', 'sending'].includes(state),
  );
  useRefetchWhile(isSending === true && !data?.notice, query);

  if (isMissing(error))
    return <MissingRecord noun="conversation" back={{ to: '/replies', label: 'Replies' }} />;
  return (
    <Paper
      component="section"
      aria-label="Conversation"
      variant="outlined"
      sx={{ p: { xs: 1.5, sm: 2 } }}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <Button
        size="small"
        startIcon={<ArrowLeft />}
        onClick={onClose}
        sx={{ display: { md: 'none' }, mb: 1.5 }}
      >
        All replies
      </Button>
      <ErrorNotice error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data && <Thread conversation={data} onClose={onClose} />}
    </Paper>
  );
}

function Thread({ conversation, onClose }: { conversation: Conversation; onClose: () => void }): ReactNode {
  const { id, personId, name, subject, status, isUnread, messages, answer, notice } = conversation;
  const [change] = useOutreachChangeConversationMutation();
  const draft = useAnswerDraft(id);
  const toasts = useToasts();
  const upTo = Math.max(...messages.map((message) => message.id));
  const lastIncoming = messages.findLastIndex(({ direction }) => direction === 'in');

  // Once for each new mail, so that "Mark as unread" holds.
  const readUpTo = useRef(0);
  useEffect(() => {
    if (!isUnread || readUpTo.current === upTo) return;
    readUpTo.current = upTo;
    void change({ id, upTo, isRead: true });
  }, [change, id, isUnread, upTo]);

  function mark(marks: Omit<ConversationChange, 'upTo'>, onSaved?: () => void): void {
    readUpTo.current = upTo;
    change({ id, upTo, ...marks })
      .unwrap()
      .then(onSaved, (error: unknown) => toasts.error(errorText(error)));
  }

  function finish(): void {
    onClose();
    toasts.undoable('Marked as done', () => mark({ isDone: false }));
  }

  return (
    <Stack spacing={1.5}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1 }}>
        <Box sx={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h2" tabIndex={-1} ref={focus} sx={{ outline: 0 }}>
            {subject || 'No subject'}
          </Typography>
          <Hint>
            With <TextLink to={`/talent-pool/${personId}`}>{name}</TextLink>
          </Hint>
          <BadgeSlot personIds={[personId]}>
            <RowBadges personId={personId} />
          </BadgeSlot>
        </Box>
        <PeopleActions buttons={0} size="small" personIds={[personId]} />
        {status !== 'no-reply' && (
          <>
            <Button size="small" onClick={() => mark({ isRead: false }, onClose)}>
              Mark as unread
            </Button>
            {status === 'done' ? (
              <Button size="small" onClick={() => mark({ isDone: false })}>
                Reopen
              </Button>
            ) : (
              <Button size="small" startIcon={<Check />} onClick={() => mark({ isDone: true }, finish)}>
                Mark as done
              </Button>
            )}
          </>
        )}
      </Box>
      {messages.map((message, at) => (
        <MessageCard
          key={message.id}
          conversationId={id}
          message={message}
          personName={name}
          isOld={message.state === 'sent' && at < lastIncoming}
          onRewrite={answer ? draft.append : undefined}
        />
      ))}
      {notice && <Alert severity={answer ? 'warning' : 'info'}>{notice}</Alert>}
      {answer && <AnswerForm id={id} {...answer} draft={draft} />}
    </Stack>
  );
}
