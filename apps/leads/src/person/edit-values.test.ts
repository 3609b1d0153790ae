import { toEdit, toEditValues } from './edit-values';

const before = toEditValues({
  name: 'Ana Lim',
  title: 'Welder',
  skills: ['TIG', 'MIG'],
  emails: [{ address: 'ana@example.com' }, { address: 'old@example.com' }],
  phones: [{ number: '+12145550101', kind: 'cell' }],
});

it('sends nothing when nothing changed', () => {
  expect(toEdit(before, { ...before, emails: 'old@example.com; ana@example.com,' })).toEqual({});
});

it('sends only what changed', () => {
  expect(
    toEdit(before, { ...before, title: '', emails: 'ana@example.com, new@example.com', skills: 'TIG' }),
  ).toEqual({
    title: '',
    skills: ['TIG'],
    addEmails: ['new@example.com'],
    removeEmails: ['old@example.com'],
  });
});

it('changes the kind of a number without removing it', () => {
  expect(toEdit(before, { ...before, cell: '', work: '+12145550101' })).toEqual({
    addPhones: [{ number: '+12145550101', kind: 'work' }],
  });
});
