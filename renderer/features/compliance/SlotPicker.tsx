import { Button, Callout } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { bookReview, listSlots } from '#shared/compliance/contract.ts';
import { formatInstant, formatWeekday, toWallClock } from '#shared/values/dates.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { LeavingGuard } from '../../ui/form/UnsavedGuard.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import type { StartedCheck } from './use-check.ts';

interface Props {
  check: StartedCheck;
  onBooked: () => void;
}

function Times({ check, slots, onBooked }: Props & { slots: string[] }): ReactElement {
  const { clinicId, complianceId, timeZone, bookedAt } = check;
  const byDay = Map.groupBy(
    slots.map((slot) => toWallClock(slot, timeZone)),
    (time) => time.slice(0, 10),
  );
  const [chosen, setChosen] = useState<{ day?: string; at?: string }>({});
  const book = useCommand(bookReview);
  const day = chosen.day && byDay.has(chosen.day) ? chosen.day : [...byDay.keys()][0];
  if (!day)
    return (
      <p className="panel-body quiet">No time is free in the next four weeks. Ask your account manager.</p>
    );
  const times = byDay.get(day) ?? [];
  const at = times.find((time) => time === chosen.at);
  const wording = at && `${formatWeekday(day)} at ${at.slice(11)}`;

  function confirm(time: string): void {
    book.mutate(
      { clinicId, complianceId, at: time },
      {
        onSuccess() {
          toast.success(`Review booked for ${wording}`);
          onBooked();
        },
      },
    );
  }

  return (
    <>
      <div className="panel-body stack">
        <fieldset className="slots" aria-label="Day">
          {Array.from(byDay.keys(), (each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === day}
              onClick={() => setChosen({ day: each })}
            >
              {formatWeekday(each)}
            </button>
          ))}
        </fieldset>
        <h3>Free on {formatWeekday(day)}</h3>
        <fieldset className="slots" aria-label="Time">
          {times.map((time) => (
            <button
              key={time}
              type="button"
              aria-pressed={time === at}
              onClick={() => setChosen({ day, at: time })}
            >
              {time.slice(11)}
            </button>
          ))}
        </fieldset>
      </div>
      {at && !book.isPending && !book.isSuccess && <LeavingGuard warning={`${wording} is not booked yet.`} />}
      <div className="panel-footer">
        <Button
          intent="primary"
          text={wording ? `${bookedAt ? 'Move to' : 'Book'} ${wording}` : 'Choose a time'}
          disabled={!at}
          loading={book.isPending}
          onClick={() => at && confirm(at)}
        />
      </div>
    </>
  );
}

export function SlotPicker({ check, onBooked }: Props): ReactElement {
  const { clinicId, bookedAt, isBooked, timeZone, actions } = check;
  const mayBook = actions.includes('book');
  const free = useCall(listSlots, { clinicId }, { enabled: mayBook });
  return (
    <>
      {bookedAt && (
        <Callout intent={isBooked ? 'success' : 'warning'} icon="calendar" compact>
          {isBooked
            ? `The review is booked for ${formatInstant(bookedAt, timeZone)}.`
            : `The time that you booked, ${formatInstant(bookedAt, timeZone)}, has passed. Choose another.`}
        </Callout>
      )}
      {mayBook ? (
        <Panel
          title={bookedAt ? 'Choose another time' : 'Choose a time'}
          aside={free.data && <small>{`${free.data.slotMinutes} minutes, on the clinic's clock`}</small>}
        >
          <Loaded query={free}>
            {({ slots }) => <Times check={check} slots={slots} onBooked={onBooked} />}
          </Loaded>
        </Panel>
      ) : (
        <Panel>
          <p className="panel-body quiet">This check needs no review time.</p>
        </Panel>
      )}
    </>
  );
}
