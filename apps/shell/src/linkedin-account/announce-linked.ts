import type { Toasts } from '@sourcedesk/ui';

const LINKED = 'Your linkedin account verification complete!';

export function askToNotify(): void {
  if ('Notification' in window && Notification.permission === 'default')
    void Notification.requestPermission();
}

/** The user is probably in another tab by now, so the browser says it too. */
export function announceLinked(toasts: Toasts): void {
  toasts.success(LINKED);
  try {
    // The tag makes one notification of those that several open tabs send.
    if (Notification.permission === 'granted') new Notification(LINKED, { tag: 'linkedin-account' });
  } catch {
    // Phones have no notifications, or none from a page. The toast remains.
  }
}
