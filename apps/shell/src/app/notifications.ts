export function askToNotify(): void {
  if ('Notification' in window && Notification.permission === 'default')
    void Notification.requestPermission();
}

/** The tag makes one notification of those that several open tabs send. */
export function notify(message: string, tag: string): void {
  try {
    if (Notification.permission === 'granted') new Notification(message, { tag });
  } catch {
    // Phones have no notifications, or none from a page.
  }
}
