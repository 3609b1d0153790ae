import { FormControlLabel, Link, Switch, Typography } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import type { PosterSetup } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useToolsGetPosterSetupQuery } from './poster-api';

interface BackgroundChoiceProps {
  usesModel: boolean;
  onChange: (usesModel: boolean) => void;
}

/** Empty where the server does not say. */
export function usePosterSetup(): Partial<PosterSetup> {
  const user = useSessionUser();
  const skip = !useFeatures().includes('poster-publishing') || !user;
  return useToolsGetPosterSetupQuery(undefined, { skip }).currentData ?? {};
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
    <Typography variant="body2" sx={{ color: 'text.secondary' }}>
      Posters use designed templates. For painted backgrounds,{' '}
      {isAdmin ? (
        <Link component={RouterLink} to="/settings" underline="always">
          set up an image model
        </Link>
      ) : (
        'an admin can set up an image model'
      )}
      .
    </Typography>
  );
}
