import { InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';

interface Props {
  shown: number;
  count: number;
  onChoose: (page: number) => void;
}

/** Says which page is in view, and goes to the one that is typed over it. */
export function PageBox({ shown, count, onChoose }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  function go(): void {
    if (typed) onChoose(Math.min(Math.max(Number(typed), 1), count));
    setTyped(undefined);
  }
  return (
    <small className="pdf-page-box">
      Page{' '}
      <InputGroup
        size="small"
        inputMode="numeric"
        aria-label="Go to page"
        value={typed ?? String(shown)}
        onValueChange={(text) => setTyped(text.replaceAll(/\D/g, ''))}
        onFocus={({ target }) => target.select()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // An editor's preview stands inside its form.
          event.preventDefault();
          go();
        }}
        onBlur={go}
      />{' '}
      of {count}
    </small>
  );
}
