export default /* sql */ `
  alter table submissions
    add approved_file_id uuid references files on delete set null,
    add approved_lines text[],
    add struck_lines text[] not null default '{}';
  create index on submissions (approved_file_id) where approved_file_id is not null;
`;
