import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { MessageVariable } from '#shared/messages/catalogue.ts';
import { placeholderOf } from '#shared/messages/templates.ts';
import { Badge } from '../../ui/Badge.tsx';

interface Props {
  variables: MessageVariable[];
  /** Left out, the words cannot be changed. */
  onInsert?: (variable: MessageVariable) => void;
}

export function VariableList({ variables, onInsert }: Props): ReactElement {
  return (
    <ul className="variables">
      {variables.map((variable) => {
        const placeholder = placeholderOf(variable.name);
        return (
          <li key={variable.name}>
            {onInsert ? (
              <Button
                size="small"
                text={placeholder}
                aria-label={`Insert ${placeholder}`}
                onClick={() => onInsert(variable)}
              />
            ) : (
              <span>{placeholder}</span>
            )}
            <span>
              {variable.about} {variable.isNeeded && <Badge>Must stay</Badge>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
