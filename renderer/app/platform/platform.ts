import type { Named } from '#shared/api/fields.ts';
import type {
  Choice,
  ChoiceOutcome,
  Connection,
  CopyState,
  DesktopEvent,
  FileAction,
  Place,
  Reach,
  SavedDownload,
  SystemNotification,
  UpdateState,
} from '#shared/desktop/ipc.ts';

export interface Servers {
  current(): Promise<Connection | null>;
  /** Where a browser on this computer finds the app's own server, if it runs one. */
  ownAddress(): Promise<string | null>;
  choose(choice: Choice): Promise<ChoiceOutcome>;
  /** Each of these two answers null if the person cancels. */
  chooseBackupFolder(): Promise<string | null>;
  chooseBackup(): Promise<string | null>;
  /** Makes the chosen backup this computer's data, or rejects with words that can be shown. */
  restoreBackup(passphrase: string): Promise<void>;
}

/** Several people signed in at one screen, all locked but one. */
export interface Switching {
  waiting(): Promise<Named[]>;
  /** With nobody named, the screen is left free for a sign-in. */
  switchTo(userId: string | null): Promise<void>;
}

/** The catalogue and cart that are kept for when the server is away. */
export interface OfflineCopy {
  read(clinicId: string | undefined): Promise<CopyState>;
  update(clinicId: string): Promise<void>;
  /** Answers what the person should know of how the changes were merged. */
  sendCart(): Promise<string[]>;
}

/** What only an installed app can do. Each method rejects with words that can be shown. */
export interface Installed {
  readUpdate(): Promise<UpdateState>;
  checkForUpdate(): Promise<void>;
  setUpdateFeed(feed: string): Promise<void>;
  restartToUpdate(): Promise<void>;
  saveDiagnostics(): Promise<void>;
  logFault(error: unknown): void;
  /** Fills the native menu. */
  showPlaces(places: Place[]): Promise<void>;
  /** The path that a link or the menu has asked for, once. */
  takeLink(): Promise<string | null>;
  actOnFile(id: string, action: FileAction): Promise<void>;
}

export type NotifyingPermission = 'allowed' | 'unasked' | 'blocked' | 'unsupported';

/** The operating system's own notifications. A click on one comes as an event. */
export interface SystemNotifications {
  permission(): Promise<NotifyingPermission>;
  askPermission(): Promise<void>;
  show(notification: SystemNotification): Promise<void>;
  /** Takes back all that are still showing. */
  withdraw(): Promise<void>;
}

/** What differs between the desktop app and a browser. Pages use this and never ask which they are in. */
export interface Platform {
  /** Sent with every call. */
  headers: Record<string, string>;
  /** Null where the server is fixed by the page's own address. */
  servers: Servers | null;
  switching: Switching | null;
  offline: OfflineCopy | null;
  installed: Installed | null;
  notifications: SystemNotifications;
  /** The code that claims an empty server, when this platform runs that server itself. */
  setupCode(): Promise<string | null>;
  /** Whether a sign-in made with Remember me will really outlast a restart. */
  isRemembered(): Promise<boolean>;
  /** The same for this device's pairing. */
  isPairingKept(): Promise<boolean>;
  /** True where only the server can end a sign-in, because the page cannot reach its cookies. */
  needsServerToSignOut: boolean;
  /** Drops whatever the platform holds of the sign-in. */
  forgetSignIn(): Promise<void>;
  /** Later changes come as events. */
  readReach(): Promise<Reach>;
  /** Says that a call got no answer. */
  doubtReach(): void;
  /** Unsent changes to a cart are no cache, and stay. */
  clearCaches(): Promise<void>;
  /** Saves a file from the API, and answers null if the person cancelled. Events about it carry `id`. */
  saveFile(url: string, id: string): Promise<SavedDownload | null>;
  /** The same for a PNG that the page has drawn. */
  savePicture(fileName: string, bytes: Uint8Array<ArrayBuffer>, id: string): Promise<SavedDownload | null>;
  /** Goes to an outside address: in this tab, or from the desktop in the person's browser. */
  openExternal(url: string): Promise<void>;
  /** The same, and the app stays where it is. */
  openBeside(url: string): Promise<void>;
  /** Answers a function that stops listening. */
  listen(listener: (event: DesktopEvent) => void): () => void;
}
