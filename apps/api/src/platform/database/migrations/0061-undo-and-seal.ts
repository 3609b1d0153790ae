export default /* sql */ `
  alter table enrolments
    add is_stopped_by_call boolean not null default false,
    add call_tasks jsonb not null default '[]';

  create or replace function tell_enrolments() returns trigger language plpgsql as $$
  begin
    if new.do_not_contact then
      update enrolments
      set state = 'stopped', detail = 'Marked Do not contact.', paused_by = null, missing = '[]', due_at = null,
        recheck_at = null
      where person_id = new.id and state in ('active', 'held');
      update enrolments set is_stopped_by_call = false, call_tasks = '[]'
      where person_id = new.id and (is_stopped_by_call or call_tasks <> '[]');
      delete from tasks
      where person_id = new.id and done_at is null and exists (select from enrolment_steps where task_id = tasks.id);
    else
      update enrolments set recheck_at = now() where person_id = new.id and state = 'held' and paused_by is null;
    end if;
    return null;
  end $$;

  create table resume_releases (
    file_id uuid primary key references files on delete cascade,
    state text not null
  );

  -- A migration has no key, so the next start moves the templates into these.
  alter table board_actors add sealed_template text;
  alter table board_runs add sealed_template text;
`;
