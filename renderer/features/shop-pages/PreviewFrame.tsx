import './shop-pages.css';
import type { ReactElement, ReactNode } from 'react';

/** Shows what a reader would see. Nothing in it can be clicked. */
export function PreviewFrame({
  caption = 'Preview, at list prices',
  children,
}: {
  caption?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="preview-frame" aria-label="Preview">
      <small>{caption}</small>
      <div className="storefront" inert>
        {children}
      </div>
    </section>
  );
}
