import type { Connection, DesktopEvent } from '#shared/desktop/ipc.ts';

export interface Servers {
  current(): Promise<Connection | null>;
  /** Answers what is wrong with the choice, if anything. */
  choose(connection: Connection): Promise<string | null>;
}

/** What differs between the desktop app and a browser. Pages use this and never ask which they are in. */
export interface Platform {
  /** Sent with every call. */
  headers: Record<string, string>;
  /** Null where the server is fixed by the page's own address. */
  servers: Servers | null;
  /** The code that claims an empty server, when this platform runs that server itself. */
  setupCode(): Promise<string | null>;
  /** Whether a sign-in made with Remember me will really outlast a restart. */
  isRemembered(): Promise<boolean>;
  /** True where only the server can end a sign-in, because the page cannot reach its cookies. */
  needsServerToSignOut: boolean;
  /** Drops whatever the platform holds of the sign-in. */
  forgetSignIn(): Promise<void>;
  /** Saves a file from the API. Answers its name, or null if the person cancelled. */
  saveFile(url: string): Promise<string | null>;
  /** Goes to an outside address: in this tab, or from the desktop in the person's browser. */
  openExternal(url: string): Promise<void>;
  /** Answers a function that stops listening. */
  listen(listener: (event: DesktopEvent) => void): () => void;
}
