import { Box } from '@mui/material';
import { PHONE_KINDS, type Person } from '@sourcedesk/contracts';
import { FormDialog, FormText, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toEdit, toEditValues, type EditValues } from './edit-values';
import { useLeadsEditPersonMutation } from './person-api';
import { PHONE_KIND_LABELS } from './phone-kinds';

const wide = { gridColumn: '1 / -1' };

export function EditPersonDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  // The person as the form showed them, whatever is loaded while it is open.
  const [before] = useState(person);
  const form = useForm({ defaultValues: toEditValues(before) });
  const [editPerson, saving] = useLeadsEditPersonMutation();
  const toasts = useToasts();

  async function save(after: EditValues): Promise<void> {
    const edit = toEdit(before, after);
    if (Object.keys(edit).length > 0) {
      if ((await editPerson({ id: person.id, edit })).error) return;
      toasts.success('Changes saved');
    }
    onClose();
  }

  return (
    <FormDialog
      title="Edit person"
      form={form}
      submitLabel="Save"
      request={saving}
      onSubmit={save}
      onClose={onClose}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
        <FormText name="name" label="Name" />
        <FormText name="location" label="Location" />
        <FormText name="title" label="Title" />
        <FormText name="company" label="Employer" />
        <FormText
          name="emails"
          label="Emails"
          helperText="Put commas between several emails, phones or skills"
          sx={wide}
        />
        {PHONE_KINDS.map((kind) => (
          <FormText
            key={kind}
            name={kind}
            label={kind === 'other' ? 'Other phone' : `${PHONE_KIND_LABELS[kind]} phone`}
          />
        ))}
        <FormText name="linkedinUrl" label="LinkedIn URL" sx={wide} />
        <FormText name="rate" label="Rate" helperText="Such as $65/hr or €450 per day" />
        <FormText name="availability" label="Availability" helperText="Now, 2 weeks, or a date: 1 Mar 2027" />
        <FormText name="workAuthorisation" label="Work authorisation" sx={wide} />
        <FormText name="skills" label="Skills" multiline maxRows={5} sx={wide} />
        <FormText name="summary" label="Summary" multiline minRows={2} maxRows={8} sx={wide} />
      </Box>
    </FormDialog>
  );
}
