import { app, dialog, shell } from 'electron';
import type { StartupProblem } from '#shared/desktop/embedded-server.ts';
import type { Failure } from './embedded-server.ts';

const EXPLANATIONS: Record<StartupProblem, { message: string; advice: string }> = {
  newerDatabase: {
    message: 'Your data needs a newer Viridian',
    advice: 'Install the latest version and open it again.',
  },
  damagedDatabase: {
    message: 'Viridian cannot read its database',
    advice:
      'The file looks damaged, and has been left as it is. Keep a copy of the data folder, then restore your latest backup into it.',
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

const BUTTONS = ['Try again', 'Show data folder', 'Quit'] as const;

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

  if (BUTTONS[response] === 'Try again') return;
  if (BUTTONS[response] === 'Quit') return app.exit(1);
  await shell.openPath(failure.dataFolder);
  return askToRetry(failure);
}
