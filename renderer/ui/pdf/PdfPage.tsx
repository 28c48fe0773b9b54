import {
  AbortException,
  type PDFPageProxy,
  RenderingCancelledException,
  TextLayer,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type ReactElement, useEffect, useRef, useState } from 'react';

const wasStopped = (error: unknown): boolean =>
  error instanceof RenderingCancelledException || error instanceof AbortException;

/** Answers how to undo it. */
function draw(page: PDFPageProxy, width: number, sheet: HTMLElement, onFault: () => void): () => void {
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const sharp = viewport.clone({ scale: viewport.scale * devicePixelRatio });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: sharp.width,
    height: sharp.height,
  });
  const container = Object.assign(document.createElement('div'), { className: 'pdf-text' });
  sheet.style.setProperty('--total-scale-factor', String(viewport.scale));
  sheet.replaceChildren(canvas, container);

  const drawing = page.render({ canvas, viewport: sharp });
  const text = new TextLayer({ textContentSource: page.streamTextContent(), container, viewport });
  Promise.all([drawing.promise, text.render()]).catch((error: unknown) => wasStopped(error) || onFault());
  return () => {
    drawing.cancel();
    text.cancel();
    sheet.replaceChildren();
  };
}

/** Drawn only while it is near the window, so that a long file costs no more than a short one. */
export function PdfPage({ page, width }: { page: PDFPageProxy; width: number }): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(page.pageNumber === 1);
  const [isFaulty, setIsFaulty] = useState(false);
  const size = page.getViewport({ scale: 1 });

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setIsNear(entries.at(-1)?.isIntersecting ?? false),
      {
        root: sheet.current?.parentElement,
        rootMargin: '100% 0px',
      },
    );
    if (sheet.current) observer.observe(sheet.current);
    return () => observer.disconnect();
  }, []);
  useEffect(
    () => (isNear && sheet.current ? draw(page, width, sheet.current, () => setIsFaulty(true)) : undefined),
    [page, width, isNear],
  );

  return (
    <>
      {isFaulty && <p>Page {page.pageNumber} could not be drawn in full. Save the file to read it.</p>}
      <div ref={sheet} className="pdf-page" style={{ width, aspectRatio: size.width / size.height }} />
    </>
  );
}
