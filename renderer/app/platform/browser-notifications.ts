import type { SystemNotifications } from './platform.ts';

const PERMISSIONS = { granted: 'allowed', denied: 'blocked', default: 'unasked' } as const;

/** The Notification API. A browser offers it only over HTTPS or on loopback. */
export function browserNotifications(open: (path: string) => void): SystemNotifications {
  const shown = new Set<Notification>();
  // Android has the API, and then lets only a service worker use it.
  const isSupported = isSecureContext && 'Notification' in window && !navigator.userAgent.includes('Android');
  return {
    permission: async () => (isSupported ? PERMISSIONS[Notification.permission] : 'unsupported'),
    async askPermission() {
      await Notification.requestPermission();
    },
    async show({ title, body, path }) {
      const notification = new Notification(title, { body, tag: path, icon: '/icon.png' });
      shown.add(notification);
      notification.addEventListener('close', () => shown.delete(notification));
      notification.addEventListener('click', () => {
        notification.close();
        focus();
        open(path);
      });
    },
    async withdraw() {
      for (const notification of shown) notification.close();
      shown.clear();
    },
  };
}
