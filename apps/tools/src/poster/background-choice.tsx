import { FormControlLabel, Switch } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { Hint, TextLink } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { usePosterSetup } from './use-poster-setup';

interface BackgroundChoiceProps {
  usesModel: boolean;
  onChange: (usesModel: boolean) => void;
}

/** Says beforehand what will make the background. */
export function BackgroundChoice({ usesModel, onChange }: BackgroundChoiceProps): ReactNode {
  const { model } = usePosterSetup();
  const isAdmin = useSessionUser()?.role === 'admin';
  if (model === undefined) return null;
  if (model) {
    const control = <Switch checked={usesModel} onChange={(_event, checked) => onChange(checked)} />;
    return <FormControlLabel control={control} label={`Paint the background with ${model}`} />;
  }
  return (
    <Hint>
      Posters use designed templates. For painted backgrounds,{' '}
      {isAdmin ? (
        <TextLink to="/settings#images">set up an image model</TextLink>
      ) : (
        'an admin can set up an image model'
      )}
      .
    </Hint>
  );
}
