import './articles.css';
import { SegmentedControl } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ArticleCard } from '#shared/articles/article.ts';
import { listEvents } from '#shared/articles/contract.ts';
import { dateIn, formatShortDate } from '#shared/values/dates.ts';
import { useLinks, useTimeZone } from '../../app/workspace.ts';
import { Pager } from '../../ui/list/Pager.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { describeEventTime } from './event-time.ts';
import { event } from './screens.ts';

const WHENS = [
  { value: 'coming', label: 'Coming up' },
  { value: 'past', label: 'Past' },
];

const NONE = { coming: 'No events are planned yet.', past: 'No event has been held yet.' };

function EventRow({ shown }: { shown: ArticleCard }): ReactElement {
  const { id, title, summary, picture, place, startsAt, timeZone } = shown;
  const [day, month] = startsAt && timeZone ? formatShortDate(dateIn(startsAt, timeZone)).split(' ') : [];
  return (
    <article className="event-row">
      <span className="event-day" aria-hidden>
        <strong>{day}</strong> {month}
      </span>
      <div className="two-lines">
        <Link className="card-link" to={useLinks().to(event, { id })}>
          {title}
        </Link>
        <div>{summary}</div>
        <small>{[describeEventTime(shown, useTimeZone()), place].filter(Boolean).join(' · ')}</small>
      </div>
      {picture && <img src={picture.url} alt="" loading="lazy" />}
    </article>
  );
}

export default function EventsPage(): ReactElement {
  const { query, input, onChange } = useList(listEvents);
  return (
    <Page lead="Workshops, webinars and gatherings across the network.">
      <Panel>
        <div className="toolbar">
          <SegmentedControl
            aria-label="Which events"
            options={WHENS}
            value={input.when}
            onValueChange={(when) => onChange({ when })}
          />
        </div>
        <Loaded query={query}>
          {(list) => (
            <>
              {list.total === 0 && <p className="panel-body quiet">{NONE[input.when]}</p>}
              {list.items.map((shown) => (
                <EventRow key={shown.id} shown={shown} />
              ))}
              <Pager list={list} onChange={onChange} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
