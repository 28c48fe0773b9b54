import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { powerSaveBlocker, utilityProcess, type UtilityProcess } from 'electron';
import { DURATION } from '#shared/constants.ts';
import {
  Company,
  type EmbeddedOptions,
  EmbeddedReport,
  type StartupProblem,
  STOP_MESSAGE,
} from '#shared/desktop/embedded-server.ts';
import type { DesktopEvent } from '#shared/desktop/ipc.ts';
import { log, logServerLine } from './log.ts';
import { readPreferences, savePreferences } from './preferences.ts';

/** A server that dies this often within the window is not restarted again without asking. */
const MAX_DEATHS = 5;
const DEATH_WINDOW_MS = DURATION.minute;
const STOP_TIMEOUT_MS = 5 * DURATION.second;

export interface Failure {
  problem: StartupProblem;
  message: string;
  dataFolder: string;
}

export interface Observer {
  announce: (event: DesktopEvent) => void;
  /** Resolves when the server should be tried again. */
  askToRetry(failure: Failure): Promise<void>;
  offerToRestore(): Promise<void>;
}

type Ready = Extract<EmbeddedReport, { status: 'ready' }>;

/** Runs the server in a utility process, and starts it again if it dies. */
export class EmbeddedServer {
  /** Settles once the server answers. After a death it is a new promise, so calls wait for the restart. */
  ready: Promise<Ready>;

  /** How many other devices are using it over the shared network. */
  connectedDevices = 0;

  readonly #options: Omit<EmbeddedOptions, 'port'>;
  readonly #observer: Observer;
  #child: UtilityProcess | undefined;
  #wakeLock: number | undefined;
  #isStopping = false;
  #hasToldOfDamage = false;
  #deaths: number[] = [];

  constructor(options: Omit<EmbeddedOptions, 'port'>, observer: Observer) {
    this.#options = options;
    this.#observer = observer;
    this.ready = this.#start();
  }

  async origin(): Promise<string> {
    return `http://127.0.0.1:${(await this.ready).port}`;
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    const child = this.#child;
    if (!child) return;
    const timer = setTimeout(() => child.kill(), STOP_TIMEOUT_MS);
    await new Promise((resolve) => child.once('exit', resolve).postMessage(STOP_MESSAGE));
    clearTimeout(timer);
  }

  /** Offers the way to restore, once: what is undamaged can still be read, and printed, meanwhile. */
  async tellOfDamage(): Promise<void> {
    if (this.#hasToldOfDamage) return;
    this.#hasToldOfDamage = true;
    log('The database is damaged.');
    await this.#observer.offerToRestore();
  }

  /** The computer stays awake while others depend on it. Its screen may still sleep. */
  #noteCompany(connected: number): void {
    this.connectedDevices = connected;
    if (this.#wakeLock !== undefined) powerSaveBlocker.stop(this.#wakeLock);
    this.#wakeLock = connected > 0 ? powerSaveBlocker.start('prevent-app-suspension') : undefined;
  }

  #launch(): Promise<EmbeddedReport> {
    const options = { ...this.#options, port: readPreferences().ports[this.#options.dataFolder] ?? 0 };
    const child = utilityProcess.fork(join(import.meta.dirname, 'embedded.js'), [JSON.stringify(options)], {
      serviceName: 'Viridian server',
      stdio: 'pipe',
    });
    this.#child = child;
    for (const input of [child.stdout, child.stderr])
      if (input) createInterface({ input }).on('line', (line) => void logServerLine(line));
    child.on('message', (message) => this.#noteCompany(Company.safeParse(message).data?.connected ?? 0));

    return new Promise((resolve) => {
      let wasReady = false;
      child.once('message', (message) => {
        const report = EmbeddedReport.parse(message);
        wasReady = report.status === 'ready';
        if (!wasReady) child.kill();
        resolve(report);
      });
      child.once('exit', (code) => {
        if (this.#child === child) this.#child = undefined;
        this.#noteCompany(0);
        log(`The server stopped with code ${code}.`);
        if (this.#isStopping) return;
        if (wasReady) this.ready = this.#restart();
        else
          resolve({
            status: 'failed',
            problem: 'other',
            message: `It stopped with code ${code} while starting.`,
          });
      });
    });
  }

  async #start(): Promise<Ready> {
    const { dataFolder } = this.#options;
    const report = await this.#launch();
    if (report.status === 'failed') {
      log(`The server did not start: ${report.problem}.`);
      await this.#observer.askToRetry({ ...report, dataFolder });
      return this.#start();
    }
    savePreferences({ ports: { ...readPreferences().ports, [dataFolder]: report.port } });
    return report;
  }

  async #restart(): Promise<Ready> {
    this.#observer.announce({ kind: 'server-stopped' });
    this.#deaths = [
      ...this.#deaths.filter((time) => time > performance.now() - DEATH_WINDOW_MS),
      performance.now(),
    ];
    if (this.#deaths.length >= MAX_DEATHS) {
      this.#deaths = [];
      const message = `It stopped ${MAX_DEATHS} times in a minute.`;
      await this.#observer.askToRetry({ problem: 'other', message, dataFolder: this.#options.dataFolder });
    }
    const report = await this.#start();
    this.#observer.announce({ kind: 'server-restarted' });
    return report;
  }
}
