import type { ReactElement, ReactNode } from 'react';

interface Props {
  title?: string;
  /** Stands at the right of the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, children }: Props): ReactElement {
  return (
    <section className="panel">
      {title && (
        <div className="panel-header">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** Named values. One that is empty is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A record's main content, with a narrower column beside it. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="with-aside">
      <div className="stack">{children}</div>
      <div className="stack">{aside}</div>
    </div>
  );
}
