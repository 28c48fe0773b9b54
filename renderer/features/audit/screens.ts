import { screen } from '../../app/screen.ts';

export const auditLog = screen({
  path: 'audit-log',
  title: 'Audit log',
  icon: 'history',
  needs: 'Audit',
  page: () => import('./AuditPage.tsx'),
});
