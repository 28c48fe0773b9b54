import type { ReactElement, ReactNode } from 'react';

/** A short list inside a panel. `empty` is what it says with no rows. */
export function Rows({ empty, children }: { empty: string; children: ReactElement[] }): ReactElement {
  return children.length === 0 ? (
    <p className="panel-body quiet">{empty}</p>
  ) : (
    <ul className="rows">{children}</ul>
  );
}

interface RowProps {
  below?: ReactNode;
  /** Stands at the right. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Row({ below, aside, children }: RowProps): ReactElement {
  return (
    <li>
      <div className="two-lines">
        <div>{children}</div>
        {below && <small>{below}</small>}
      </div>
      {aside && <div className="actions">{aside}</div>}
    </li>
  );
}
