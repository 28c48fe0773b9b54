import './rich-text.css';
import { type MouseEvent, type ReactElement, useMemo } from 'react';
import { useNavigate } from 'react-router-dom';
import { isInsideLink, isOutsideLink } from '#shared/articles/links.ts';
import { platform } from '../../app/platform/index.ts';
import { toast } from '../../ui/toast.ts';

export const openOutside = (address: string): void => void platform.openBeside(address).catch(toast.error);

/** Only for HTML that the server has cleaned, or that the editor has just made. */
export function RichText({ html }: { html: string }): ReactElement {
  const navigate = useNavigate();
  // React writes the HTML again for each new object, which would drop the reader's selection.
  const content = useMemo(() => ({ __html: html }), [html]);

  function follow(click: MouseEvent): void {
    const address = click.target instanceof Element && click.target.closest('a')?.getAttribute('href');
    if (!address) return;
    click.preventDefault();
    if (isInsideLink(address)) void navigate(address);
    else if (isOutsideLink(address)) openOutside(address);
  }
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- It only hears its links, which Enter clicks too.
    <div className="rich-text" onClick={follow} dangerouslySetInnerHTML={content} />
  );
}
