import { useFeatures } from '@sourcedesk/api-client';
import { signedOut } from '@sourcedesk/auth';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { LOGIN_PATH } from '../app/paths';
import { useShellLogoutMutation } from './sign-in-api';

export function useLogout(): () => void {
  const [revokeToken] = useShellLogoutMutation();
  const canRevoke = useFeatures().includes('logout');
  const dispatch = useDispatch();
  const navigate = useNavigate();

  async function logout(): Promise<void> {
    // The call needs the token, so it goes first. If it fails, the user still leaves.
    if (canRevoke) await revokeToken();
    dispatch(signedOut());
    await navigate(LOGIN_PATH);
  }
  return () => void logout();
}
