import type { ReactElement } from 'react';

export function AgreementText({ text }: { text: string }): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must be able to reach it.
    <section className="agreement prose" aria-label="Text of the agreement" tabIndex={0}>
      {text}
    </section>
  );
}
