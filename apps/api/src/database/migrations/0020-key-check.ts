export default /* sql */ `
  create table key_check (
    is_only boolean primary key default true check (is_only),
    value text not null
  );
`;
