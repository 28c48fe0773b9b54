import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { placeDemo } from './demo-copies.ts';
import { ownDisplay } from './display.ts';
import { NO_KEYRING, startKeyring } from './keyring.ts';
import { shiftClock } from './shifted-clock.cjs';
import { button, field, title } from './steps.ts';

/** One computer, with its own profile and keyring, on which the real app can be opened again and again. */
class Computer {
  folder = mkdtempSync(join(tmpdir(), 'viridian-journey-'));
  profile = join(this.folder, 'profile');
  executable = process.env.VIRIDIAN_TEST_ELECTRON;
  pageErrors = [];
  variables = {};
  preload = [];

  async addKeyring() {
    this.keyring = await startKeyring(this.folder);
  }

  get env() {
    return { ...(this.keyring?.env ?? { ...process.env, ...NO_KEYRING }), ...this.variables };
  }

  get args() {
    return ['.', `--user-data-dir=${this.profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  }

  async open(...flags) {
    this.variables.DISPLAY = await ownDisplay();
    if (flags.includes('--demo')) await placeDemo(this.profile);
    this.app = await _electron.launch({
      executablePath: this.executable,
      args: [...this.preload, ...this.args, ...flags],
      env: this.env,
      chromiumSandbox: true,
    });
    const page = await this.app.firstWindow();
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.pageErrors.push(error.message));
    return page;
  }

  /** Closes the app, sets the computer's clock to this instant, and opens it again. */
  async openOn(instant) {
    await this.quit();
    const shift = Date.parse(instant) - Date.now();
    this.variables.VIRIDIAN_TEST_CLOCK_SHIFT = String(shift);
    this.preload = ['-r', resolve('tests/support/shifted-clock.cjs')];
    const page = await this.open();
    await expect(title(page)).toBeVisible();
    await page.addInitScript(shiftClock, shift);
    await page.reload();
    return page;
  }

  /** Opens the app for the first time, and joins a server. */
  async connect(url) {
    const page = await this.open();
    await page.getByRole('button', { name: 'Connect to a server' }).click();
    await field(page, 'Server address').fill(url);
    await button(page, 'Connect').click();
    await expect(title(page)).toHaveText('Sign in');
    return page;
  }

  /** Waits until the native menu has this item enabled, and clicks it. */
  async chooseFromMenu(label) {
    const click = () =>
      this.app.evaluate(({ Menu }, wanted) => {
        const item = Menu.getApplicationMenu()
          .items.flatMap(({ submenu }) => submenu.items)
          .find((each) => each.label === wanted && each.enabled);
        item?.click();
        return item !== undefined;
      }, label);
    await expect.poll(click).toBe(true);
  }

  /** Stands between the app and its server. `replace` is the source of a function of the real answer and the request. */
  async interceptAnswer(pathEnd, replace) {
    await this.app.evaluate(`(() => {
      const realFetch = globalThis.fetch;
      globalThis.fetch = async (url, options) => {
        const answer = await realFetch(url, options);
        if (!new URL(url).pathname.endsWith(${JSON.stringify(pathEnd)})) return answer;
        return Object.defineProperty((${replace})(answer, options), 'url', { value: url });
      };
    })()`);
  }

  async quit() {
    await this.app?.close();
    this.app = undefined;
  }

  /** Answers the native dialog for choosing a file or a folder, which Playwright cannot click. */
  async willChoose(path) {
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, path);
  }

  /** Clicks a button that saves a file, accepts the name that the save dialog offers, and reads the file back. */
  async save(trigger) {
    // The native dialog is the one thing that Playwright cannot click.
    await this.app.evaluate(({ dialog }, folder) => {
      globalThis.savedName = undefined;
      dialog.showSaveDialog = async (_, { defaultPath }) => {
        globalThis.savedName = defaultPath.split('/').at(-1);
        return { canceled: false, filePath: `${folder}/${globalThis.savedName}` };
      };
    }, this.folder);
    await trigger.click();
    const savedName = () => this.app.evaluate(() => globalThis.savedName);
    await expect.poll(savedName, { timeout: 60_000 }).toBeTruthy();
    const name = await savedName();
    await expect(trigger.page().getByText(`Saved ${name}`)).toBeVisible();
    return { name, bytes: readFileSync(join(this.folder, name)) };
  }

  /** Records every token that passes between the main process and the server. */
  async watchTokens() {
    await this.app.evaluate(() => {
      const realFetch = globalThis.fetch;
      globalThis.seenTokens = [];
      globalThis.fetch = async (...args) => {
        const answer = await realFetch(...args);
        if (!answer.headers.has('x-viridian-session')) return answer;
        const body = await answer.clone().text();
        globalThis.seenTokens.push(
          ...Array.from(body.matchAll(/"(?:access|refresh)Token":"([^"]+)"/g), ([, token]) => token),
        );
        return answer;
      };
    });
    return () => this.app.evaluate(() => globalThis.seenTokens);
  }

  /** Makes keytar refuse, as where it could not be compiled. */
  async breakKeytar() {
    await this.app.evaluate(({ app }) => {
      const keytar = process.getBuiltinModule('node:module').createRequire(`${app.getAppPath()}/`)('keytar');
      keytar.setPassword = () => Promise.reject(new Error('keytar is not available'));
    });
  }

  /** The files of the app's profile that hold any of these secrets. */
  filesHolding(secrets) {
    return readdirSync(this.profile, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => {
        const bytes = readFileSync(path);
        return secrets.some((secret) => bytes.includes(secret) || bytes.includes(secret, 0, 'utf16le'));
      });
  }
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function provideComputer({}, provide, testInfo) {
  const computer = new Computer();
  await provide(computer);
  if (testInfo.status !== 'passed')
    await computer.app
      ?.windows()[0]
      ?.screenshot({ path: testInfo.outputPath(`${basename(computer.folder)}.png`) });
  // A form with unsaved work would otherwise hold the window open.
  await computer.app?.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().forEach((window) => setTimeout(() => window.destroy(), 100)),
  );
  await computer.app?.waitForEvent('close');
  computer.keyring?.stop();
  rmSync(computer.folder, { recursive: true, force: true, maxRetries: 5 });
  expect(computer.pageErrors).toEqual([]);
}

export const test = base.extend({ computer: provideComputer, otherComputer: provideComputer });
