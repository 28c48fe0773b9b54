import { screen } from '../../app/screen.ts';

export const recordings = screen({
  path: 'integrations/recordings',
  title: 'Recordings',
  needs: 'Admins',
  page: () => import('./RecordingsPage.tsx'),
});

const within = { parent: recordings, needs: 'Admins' } as const;

export const recording = screen({
  ...within,
  path: 'integrations/recordings/:recordingId',
  title: 'Recording',
  page: () => import('./RecordingPage.tsx'),
});

export const heatMap = screen({
  ...within,
  path: 'integrations/recordings/heat-map',
  title: 'Heat map',
  page: () => import('./HeatMapPage.tsx'),
});
