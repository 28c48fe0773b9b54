import './pdf.css';
import { Button, Spinner } from '@blueprintjs/core';
import { getDocument, GlobalWorkerOptions, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
// oxlint-disable-next-line import/default -- The bundler makes this export.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.mjs?worker&url';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { StoredFile } from '#shared/files/contract.ts';
import { saveFile } from '../../app/saving.tsx';
import { toast } from '../toast.ts';
import { PageBox } from './PageBox.tsx';
import { PdfPage } from './PdfPage.tsx';

GlobalWorkerOptions.workerSrc = workerUrl;

const ZOOMS = [0.5, 0.75, 1, 1.5, 2];
const FITTED = ZOOMS.indexOf(1);

function usePages(url: string): PDFPageProxy[] | 'loading' | 'unreadable' {
  const [pages, setPages] = useState<ReturnType<typeof usePages>>('loading');
  useEffect(() => {
    // The page's security policy allows no WebAssembly.
    const opening = getDocument({ url, useWasm: false });
    opening.promise
      .then((pdf) => Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1))))
      .then(setPages, () => opening.destroyed || setPages('unreadable'));
    return () => void opening.destroy();
  }, [url]);
  return pages;
}

/** Draws a PDF's pages, with their text selectable. It runs none of the file's scripts, and follows none of its links. */
export default function PdfViewer({ file }: { file: StoredFile }): ReactElement {
  // A file's address is signed anew each hour, which is no reason to open it again.
  const pages = usePages(useState(file.url)[0]);
  const [step, setStep] = useState(FITTED);
  const [fitted, setFitted] = useState(0);
  const isOpen = Array.isArray(pages);

  const frame = useRef<HTMLElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const place = useRef(0);
  const width = fitted * (ZOOMS[step] ?? 1);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setFitted(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  // The reader keeps their place when the pages change size.
  useLayoutEffect(() => {
    if (width > 0) frame.current?.scrollTo({ top: place.current * frame.current.scrollHeight });
  }, [width]);
  function notePlace({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    place.current = scrollTop / scrollHeight;
    setScrolled((scrollTop + clientHeight / 2) / scrollHeight);
  }
  function turnTo(page: number): void {
    const sheet = frame.current?.children[page - 1];
    if (sheet)
      frame.current?.scrollBy({
        top: sheet.getBoundingClientRect().top - frame.current.getBoundingClientRect().top,
      });
  }
  return (
    <div className="pdf-viewer">
      <div className="wrapping">
        <span>{file.name}</span>
        {isOpen && (
          <PageBox shown={Math.floor(scrolled * pages.length) + 1} count={pages.length} onChoose={turnTo} />
        )}
        <span className="spacer" />
        <Button
          icon="zoom-out"
          aria-label="Zoom out"
          disabled={step === 0}
          onClick={() => setStep(step - 1)}
        />
        <Button
          icon="zoom-in"
          aria-label="Zoom in"
          disabled={step === ZOOMS.length - 1}
          onClick={() => setStep(step + 1)}
        />
        <Button icon="download" text="Save" onClick={() => void saveFile(file.url).catch(toast.error)} />
      </div>
      <section
        ref={frame}
        onScroll={({ currentTarget }) => notePlace(currentTarget)}
        className="pdf-pages"
        aria-label={file.name}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must be able to reach it.
        tabIndex={0}
      >
        {pages === 'loading' && (
          <Spinner className="pending" size={24} intent="primary" aria-label="Loading" />
        )}
        {pages === 'unreadable' && (
          <p>This PDF cannot be shown here. It may be damaged or locked. Save it to try another reader.</p>
        )}
        {isOpen &&
          fitted > 0 &&
          pages.map((page) => <PdfPage key={page.pageNumber} page={page} width={width} />)}
      </section>
    </div>
  );
}
