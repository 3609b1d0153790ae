import type { Toasts } from '@sourcedesk/ui';
import { notify } from '../app/notifications';

const LINKED = 'Your linkedin account verification complete!';

/** The user is probably in another tab by now, so the browser says it too. */
export function announceLinked(toasts: Toasts): void {
  toasts.success(LINKED);
  notify(LINKED, 'linkedin-account');
}
