import { Icon, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';

export interface WayIn {
  to: string;
  icon: IconName;
  title: string;
  text: string;
}

export function WaysIn({ ways }: { ways: WayIn[] }): ReactElement {
  // It carries a referral's code.
  const { search } = useLocation();
  return (
    <div className="ways-in">
      {ways.map(({ to, icon, title, text }) => (
        <Link key={to} to={to + search} className="panel way-in">
          <Icon icon={icon} size={20} />
          <span className="two-lines">
            <strong>{title}</strong>
            <small>{text}</small>
          </span>
        </Link>
      ))}
    </div>
  );
}
