import type { ReactElement, ReactNode } from 'react';

export type Tone = 'neutral' | 'good' | 'warning' | 'danger';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={`badge badge-${tone}`}>{children}</span>;
}
