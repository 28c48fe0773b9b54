import { HTMLSelect, NonIdealState } from '@blueprintjs/core';
import type { Replayer } from '@rrweb/replay';
import { type ReactElement, useCallback } from 'react';
import { RECORDINGS } from '#shared/constants.ts';
import { getHeatMap, getRecording, type HeatMap, PARTS_ACROSS } from '#shared/recordings/contract.ts';
import { RECORDED_PAGE_LABELS } from '#shared/recordings/pages.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { type Size, Stage } from './Stage.tsx';

const SPOT_RADIUS_PX = 30;
const FAINTEST = 0.45;

function Spots({ map: { screen, spots }, size }: { map: HeatMap; size: Size }): ReactElement {
  const most = Math.max(...spots.map(({ count }) => count));
  return (
    <svg>
      <title>{`Clicks on ${RECORDED_PAGE_LABELS[screen]}`}</title>
      <radialGradient id="heat">
        <stop offset="0.15" stopColor="var(--heat-high)" />
        <stop offset="0.55" stopColor="var(--chart-2)" stopOpacity={0.6} />
        <stop offset="1" stopColor="var(--heat-low)" stopOpacity={0} />
      </radialGradient>
      {spots.toReversed().map(({ across, down, count }) => (
        <circle
          key={`${across} ${down}`}
          cx={(across / PARTS_ACROSS) * size.width}
          cy={down}
          r={SPOT_RADIUS_PX}
          fill="url(#heat)"
          opacity={FAINTEST + ((1 - FAINTEST) * count) / most}
        >
          <title>{countOf(count, 'click')}</title>
        </circle>
      ))}
    </svg>
  );
}

function Picture({ map }: { map: HeatMap }): ReactElement {
  const { recordingId, atMs } = map.backdrop;
  const showMoment = useCallback(
    (player: Replayer) => {
      player.pause(atMs);
      // Clicks are placed from the top of the page, wherever that person had scrolled to.
      const page = player.iframe.contentWindow;
      page?.addEventListener('scroll', () => page.scrollTo(0, 0));
      page?.scrollTo(0, 0);
    },
    [atMs],
  );
  const lowest = Math.max(...map.spots.map(({ down }) => down));
  return (
    <Loaded query={useCall(getRecording, { id: recordingId })}>
      {({ events }) => (
        <Stage events={events} onReady={showMoment} pageHeight={lowest + 4 * SPOT_RADIUS_PX}>
          {(size) => <Spots map={map} size={size} />}
        </Stage>
      )}
    </Loaded>
  );
}

export default function HeatMapPage(): ReactElement {
  const [input, onChange] = useUrlState(getHeatMap.input);
  return (
    <Page
      lead={`Where people clicked in the last ${RECORDINGS.keptDays} days, over the latest recording. A window of another width lays the page out differently.`}
    >
      <Panel>
        <Loaded query={useCall(getHeatMap, input)}>
          {({ screens, map }) =>
            map ? (
              <>
                <div className="toolbar">
                  <HTMLSelect
                    aria-label="Page"
                    iconName="caret-down"
                    value={map.screen}
                    options={screens.map(({ screen, count }) => ({
                      value: screen,
                      label: `${RECORDED_PAGE_LABELS[screen]}: ${countOf(count, 'click')}`,
                    }))}
                    onChange={({ target }) => onChange({ screen: target.value })}
                  />
                </div>
                <Picture key={map.screen} map={map} />
              </>
            ) : (
              <NonIdealState
                icon="heatmap"
                title="No clicks yet"
                description="They come from the recordings."
              />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
