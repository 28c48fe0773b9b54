/** Where the window scrolls to after a navigation, and where the keyboard carries on. */
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { PRODUCTS_ANCHOR } from '#shared/constants.ts';

const TAKING_OVER = ['wheel', 'keydown', 'pointerdown'];

/** The products, and what stands above them, arrive later. So their place is kept until the person moves. */
function followAnchor(): () => void {
  const stopping = new AbortController();
  const observer = new ResizeObserver(() => {
    const anchor = document.querySelector(PRODUCTS_ANCHOR.hash);
    if (anchor) scrollTo({ top: anchor.getBoundingClientRect().top + scrollY - PRODUCTS_ANCHOR.offsetPx });
  });
  const stop = (): void => {
    observer.disconnect();
    stopping.abort();
  };
  observer.observe(document.body);
  for (const name of TAKING_OVER) addEventListener(name, stop, { signal: stopping.signal, passive: true });
  return stop;
}

export function scrollToTop(): void {
  scrollTo({ top: 0 });
}

/** When what had the focus went with the last page, Tab would otherwise begin again at the top of the sidebar. */
function beginPage(): void {
  scrollToTop();
  if (document.activeElement === document.body)
    document.getElementById('page')?.focus({ preventScroll: true });
}

export function useScrolling(): void {
  const { pathname, hash, key } = useLocation();
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- A new page scrolls, though its path is not read.
  useEffect(beginPage, [pathname]);
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- So does a second click on the same link.
  useEffect(() => (hash === PRODUCTS_ANCHOR.hash ? followAnchor() : undefined), [hash, key]);
}
