import './first-steps.css';
import { Button, Icon } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { type FirstSteps, listFirstSteps, tickFirstStep } from '#shared/first-steps/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useHolds, useLinks } from '../../app/workspace.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { STEPS } from './steps.ts';

type Step = FirstSteps['steps'][number];

const isOpen = ({ isDone, isTicked }: Step): boolean => !isDone && !isTicked;

/** The set-up checklist, or nothing once no step of it is open. */
function useFirstSteps(): Step[] {
  const steps = useCall(listFirstSteps, {}, { enabled: useHolds('Business') }).data?.steps ?? [];
  return steps.some(isOpen) ? steps : [];
}

function StepRow({ step }: { step: Step }): ReactElement {
  const { name, isDone, isTicked } = step;
  const { title, detail, screens, doneText } = STEPS[name];
  const screen = screens.find(useLinks().canOpen);
  const tick = useCommand(tickFirstStep);
  const action = isTicked ? 'Undo' : (doneText ?? 'Skip');
  const closed = isDone || doneText ? 'Done' : 'Skipped';
  const closedIcon = closed === 'Done' ? 'tick-circle' : 'disable';
  return (
    <li className={isOpen(step) ? undefined : 'first-step-closed'}>
      <Icon icon={isOpen(step) ? 'circle' : closedIcon} title={isOpen(step) ? 'To do' : closed} />
      <div className="two-lines">
        <div>{screen ? <ScreenLink screen={screen}>{title}</ScreenLink> : title}</div>
        <small>{detail}</small>
      </div>
      {!isDone && (
        <Button
          size="small"
          variant="minimal"
          text={action}
          aria-label={`${action}: ${title}`}
          onClick={() => tick.mutate({ name, isTicked: !isTicked })}
        />
      )}
    </li>
  );
}

export function FirstStepsPanel(): ReactElement | null {
  const steps = useFirstSteps();
  if (steps.length === 0) return null;
  return (
    <Panel
      title="Set up Viridian"
      aside={
        <small>
          {steps.filter(isOpen).length} of {steps.length} steps to go
        </small>
      }
    >
      <ol className="first-steps">
        {steps.map((step) => (
          <StepRow key={step.name} step={step} />
        ))}
      </ol>
    </Panel>
  );
}
