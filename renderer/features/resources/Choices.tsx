import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Choice } from '#shared/resources/contract.ts';

interface ChoicesProps {
  heading: string;
  choices: Choice[];
  pathOf: (slug: string) => string;
}

export function Choices({ heading, choices, pathOf }: ChoicesProps): ReactElement | null {
  if (choices.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2 className="shelf-header">{heading}</h2>
      <ul className="hub-choices">
        {choices.map(({ slug, name, count }) => (
          <li key={slug}>
            <Link className="panel" to={pathOf(slug)}>
              {name} <small>{count}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
