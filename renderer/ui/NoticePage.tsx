import type { ReactElement, ReactNode } from 'react';
import { useDocumentTitle } from './document-title.ts';
import { Logo } from './Logo.tsx';

/** A whole window that says one thing. Its children are the ways onward. */
export function NoticePage({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactElement {
  useDocumentTitle(title);
  return (
    <main className="notice-page">
      <Logo />
      <h1>{title}</h1>
      <p>{text}</p>
      <div className="actions">{children}</div>
    </main>
  );
}
