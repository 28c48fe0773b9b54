import './calendar.css';
import { Fragment, type MouseEvent, type ReactElement, useState } from 'react';
import type { Appointment, Calendar, Slot } from '#shared/appointments/contract.ts';
import { dateIn, formatTime, fromWallClock, minuteOfDay, weekdayOf } from '#shared/values/dates.ts';
import { VISIT_STATES } from '#shared/visits/states.ts';
import { useNow } from '../../app/today.ts';

const PIXELS_A_MINUTE = 1.6;
const STEP_MINUTES = 15;
const USUAL_HOURS = { first: 8, last: 18 };

/** One practitioner's day. */
export interface Lane {
  title: string;
  day: string;
  practitionerId: string;
  isCurrent?: boolean;
}

export type Place = Pick<Slot, 'practitionerId' | 'startsAt'>;

interface Props {
  calendar: Calendar;
  lanes: Lane[];
  timeZone: string;
  onOpen: (appointment: Appointment) => void;
  onBook: (place: Place) => void;
  onMove: (appointment: Appointment, place: Place) => void;
}

const clockOf = (minute: number): string =>
  [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');

export function CalendarGrid({
  calendar: { appointments, elsewhere, hours },
  lanes,
  timeZone,
  onOpen,
  onBook,
  onMove,
}: Props): ReactElement {
  const now = useNow();
  const [dragged, setDragged] = useState<{ appointment: Appointment; grabbedAt: number }>();
  const startOf = ({ startsAt }: { startsAt: string }): number => minuteOfDay(formatTime(startsAt, timeZone));
  const booked = appointments.filter(({ isWalkIn }) => !isWalkIn);
  const edges = [
    ...booked.flatMap((each) => [startOf(each), startOf(each) + each.minutes]),
    ...hours.flatMap(({ opens, closes }) => [minuteOfDay(opens), minuteOfDay(closes)]),
  ];
  const first = Math.min(USUAL_HOURS.first, ...edges.map((minute) => Math.floor(minute / 60))) * 60;
  const last =
    Math.min(24, Math.max(USUAL_HOURS.last, ...edges.map((minute) => Math.ceil(minute / 60)))) * 60;
  const span = (from: number, to: number): { top: number; height: number } => {
    const [start, end] = [Math.max(from, first), Math.min(to, last)];
    return { top: (start - first) * PIXELS_A_MINUTE, height: Math.max(0, end - start) * PIXELS_A_MINUTE };
  };

  function placeOf({ clientY, currentTarget }: MouseEvent, { day, practitionerId }: Lane, above = 0): Place {
    const minute = first + (clientY - above - currentTarget.getBoundingClientRect().top) / PIXELS_A_MINUTE;
    const start = Math.min(
      last - STEP_MINUTES,
      Math.max(first, Math.floor(minute / STEP_MINUTES) * STEP_MINUTES),
    );
    return { practitionerId, startsAt: fromWallClock(`${day}T${clockOf(start)}`, timeZone) ?? '' };
  }

  function closedSpans({ day }: Lane): [number, number][] {
    const open = hours.find(({ weekday }) => weekday === weekdayOf(day));
    if (!open) return hours.length === 0 ? [] : [[first, last]];
    return [
      [first, minuteOfDay(open.opens)],
      [minuteOfDay(open.closes), last],
    ];
  }

  function drawLane(lane: Lane): ReactElement {
    const isHere = (each: { startsAt: string; practitionerId: string | null }): boolean =>
      each.practitionerId === lane.practitionerId && dateIn(each.startsAt, timeZone) === lane.day;
    const nowMinute = startOf({ startsAt: now });
    return (
      // Clicking and dragging are short cuts: the Book and Move buttons do the same.
      <div
        role="presentation"
        className="calendar-lane"
        style={{ height: span(first, last).height }}
        onClick={(event) =>
          event.target instanceof Element && event.target.closest('.booking, .calendar-busy')
            ? undefined
            : onBook(placeOf(event, lane))
        }
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) =>
          dragged &&
          onMove(
            dragged.appointment,
            placeOf(event, lane, dragged.grabbedAt - (STEP_MINUTES * PIXELS_A_MINUTE) / 2),
          )
        }
      >
        {closedSpans(lane).map(([from, to]) => (
          <div key={`${from} ${to}`} className="calendar-closed" style={span(from, to)} />
        ))}
        {elsewhere.filter(isHere).map((busy) => (
          <div
            key={busy.startsAt}
            className="calendar-busy"
            style={span(startOf(busy), startOf(busy) + busy.minutes)}
          >
            At another clinic
          </div>
        ))}
        {booked.filter(isHere).map((appointment) => {
          const { id, status, patientName, typeName, startsAt, minutes } = appointment;
          return (
            <button
              key={id}
              type="button"
              className={`booking booking-${status}`}
              style={span(startOf(appointment), startOf(appointment) + Math.max(minutes, STEP_MINUTES))}
              draggable={appointment.actions.includes('move')}
              onDragStart={({ clientY, currentTarget }) =>
                setDragged({ appointment, grabbedAt: clientY - currentTarget.getBoundingClientRect().top })
              }
              onDragEnd={() => setDragged(undefined)}
              onClick={() => onOpen(appointment)}
            >
              <strong>{patientName}</strong>{' '}
              <span>
                {[formatTime(startsAt, timeZone), status === 'booked' ? typeName : VISIT_STATES[status].label]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </button>
          );
        })}
        {lane.day === dateIn(now, timeZone) && nowMinute > first && nowMinute < last && (
          <div className="calendar-now" style={span(nowMinute, nowMinute)} />
        )}
      </div>
    );
  }

  return (
    <div className="calendar-scroll">
      <div className="calendar">
        <span />
        <div className="calendar-hours" aria-hidden>
          {Array.from({ length: (last - first) / 60 }, (_, hour) => first + hour * 60).map((minute) => (
            <small key={minute} style={{ top: span(minute, minute).top }}>
              {clockOf(minute)}
            </small>
          ))}
        </div>
        {lanes.map((lane) => (
          <Fragment key={lane.day + lane.practitionerId}>
            <h2 aria-current={lane.isCurrent ? 'date' : undefined}>{lane.title}</h2>
            {drawLane(lane)}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
