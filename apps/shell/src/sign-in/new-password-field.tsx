import { IconButton, InputAdornment } from '@mui/material';
import { LIMITS } from '@sourcedesk/contracts';
import { FormText } from '@sourcedesk/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const HINT = `At least ${LIMITS.minPasswordLength} characters.`;

/** The form's `password`. It can be shown, in place of being typed twice. */
export function NewPasswordField({ label, autoFocus }: { label: string; autoFocus?: boolean }): ReactNode {
  const [isShown, setIsShown] = useState(false);
  const endAdornment = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        size="small"
        aria-label="Show password"
        aria-pressed={isShown}
        onClick={() => setIsShown(!isShown)}
      >
        {isShown ? <EyeOff /> : <Eye />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <FormText
      name="password"
      label={label}
      type={isShown ? 'text' : 'password'}
      autoComplete="new-password"
      autoFocus={autoFocus}
      helperText={HINT}
      rules={{ required: HINT, minLength: { value: LIMITS.minPasswordLength, message: HINT } }}
      slotProps={{ input: { endAdornment } }}
    />
  );
}
