/** True inside another site's frame. The server allows that only to listed sites, with a sign-in of their own. */
export const isFramed: boolean = window.self !== window.top;

const FRAMED_SCREENS =
  /^(shop|product|checkout|orders|order-complete|order-requests|compliance|resources?|protocols|coming-soon)(\/|$)/;

/** By a screen's declared path. The server has its own list, of calls. */
export const opensInFrame = (path: string): boolean => FRAMED_SCREENS.test(path);
