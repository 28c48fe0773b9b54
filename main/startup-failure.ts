import { app, dialog, shell } from 'electron';
import type { StartupProblem } from '#shared/desktop/embedded-server.ts';
import type { Failure } from './embedded-server.ts';
import { forgetConnection } from './preferences.ts';

const EXPLANATIONS: Record<StartupProblem, { message: string; advice: string }> = {
  newerDatabase: {
    message: 'Your data needs a newer Viridian',
    advice: 'Install the latest version and open it again.',
  },
  damagedDatabase: {
    message: 'Viridian cannot read its database',
    advice:
      'The file looks damaged, and has been left as it is. Choose another way in, and restore your latest backup.',
  },
  wrongKey: {
    message: 'Part of your data folder is missing',
    advice:
      'The database and its key file belong together. Put the key back, or choose another way in and restore a backup.',
  },
  unwritableFolder: {
    message: 'Viridian cannot write to its data folder',
    advice: 'Check that the disk has free space and that you may write to the folder.',
  },
  other: {
    message: "Viridian's server could not run",
    advice:
      'What you saved is still in the data folder. If trying again does not help, restart the computer.',
  },
};

const BUTTONS = ['Try again', 'Show data folder', 'Choose another way in', 'Quit'] as const;

function reopenAtFirstRun(): void {
  forgetConnection();
  app.relaunch({ args: process.argv.slice(1).filter((arg) => arg !== '--demo') });
}

/** Resolves when the person chooses to try again. */
export async function askToRetry(failure: Failure): Promise<void> {
  const { message, advice } = EXPLANATIONS[failure.problem];
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: app.name,
    message,
    detail: `${advice}\n\n${failure.message}\n${failure.dataFolder}`,
    buttons: [...BUTTONS],
    cancelId: BUTTONS.indexOf('Quit'),
  });

  const choice = BUTTONS[response];
  if (choice === 'Try again') return;
  if (choice === 'Show data folder') {
    await shell.openPath(failure.dataFolder);
    return askToRetry(failure);
  }
  if (choice === 'Choose another way in') reopenAtFirstRun();
  app.exit(1);
}

/** For damage that is met while working. It quits the usual way, so that unsaved work is asked about. */
export async function offerToRestore(): Promise<void> {
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: app.name,
    message: EXPLANATIONS.damagedDatabase.message,
    detail:
      'Part of the file looks damaged. Print what you can still open, and then restore your latest backup. Whatever you save from now on will not be in that backup.',
    buttons: ['Keep it open', 'Close it to restore'],
    cancelId: 0,
  });
  if (response === 0) return;
  reopenAtFirstRun();
  app.quit();
}
