export default /* sql */ `
  create index sightings_scanned on sightings (person_id) where jsonb_exists(details, 'ocrFields');

  -- Opt-outs reach the stored scans that they missed.
  update pool_rebuild set after_id = 0;
  insert into pool_rebuild select 0, true
  where exists (select from sightings where jsonb_exists(details, 'ocrFields'))
    and exists (select from people where do_not_contact) and not exists (select from pool_rebuild);
`;
