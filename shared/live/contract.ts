import { z } from 'zod';
import { NoInput, stream } from '../api/call.ts';

/** An event says only what kind of thing changed. The listener reads it again through its own calls. */
export const Topic = z.enum(['access', 'notifications', 'articles', 'visits']);
export type Topic = z.infer<typeof Topic>;

export const liveEvents = stream({
  summary:
    'Server-sent events whose data is a topic. The stream ends after a change of access, and every few minutes',
  path: '/api/v1/events',
  input: NoInput,
});
