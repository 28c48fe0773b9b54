import { Button } from '@blueprintjs/core';
import type { Replayer } from '@rrweb/replay';
import { ReplayerEvents } from '@rrweb/types';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import type { ResultOf } from '#shared/api/call.ts';
import { DURATION } from '#shared/constants.ts';
import { deleteRecording, getRecording } from '#shared/recordings/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useParameter, useParentPath } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Stage } from './Stage.tsx';
import { formatLength, namePages } from './wording.ts';

const TICK_MS = DURATION.second / 10;

type Playable = ResultOf<typeof getRecording>;

function Player({ recording: { events, durationMs } }: { recording: Playable }): ReactElement {
  const [player, setPlayer] = useState<Replayer>();
  const [isPlaying, setIsPlaying] = useState(false);
  const [atMs, setAtMs] = useState(0);

  const onReady = useCallback((opened: Replayer) => {
    opened.on(ReplayerEvents.Finish, () => {
      setIsPlaying(false);
      setAtMs(opened.getMetaData().totalTime);
    });
    setPlayer(opened);
    setIsPlaying(false);
  }, []);
  useEffect(() => {
    if (!player || !isPlaying) return undefined;
    const timer = setInterval(() => setAtMs(Math.max(player.getCurrentTime(), 0)), TICK_MS);
    return () => clearInterval(timer);
  }, [player, isPlaying]);

  function go(toMs: number, plays: boolean): void {
    if (plays) player?.play(toMs);
    else player?.pause(toMs);
    setAtMs(toMs);
    setIsPlaying(plays);
  }

  return (
    <Panel>
      <div className="toolbar">
        <Button
          intent="primary"
          icon={isPlaying ? 'pause' : 'play'}
          text={isPlaying ? 'Pause' : 'Play'}
          disabled={!player}
          onClick={() => go(atMs < durationMs ? atMs : 0, !isPlaying)}
        />
        <input
          type="range"
          className="player-position"
          aria-label="Position"
          aria-valuetext={formatLength(atMs)}
          max={durationMs}
          step={TICK_MS}
          value={atMs}
          onChange={({ target }) => go(target.valueAsNumber, isPlaying)}
        />
        <span className="figure">
          {formatLength(atMs)} of {formatLength(durationMs)}
        </span>
      </div>
      <Stage events={events} onReady={onReady} />
    </Panel>
  );
}

export default function RecordingPage(): ReactElement {
  const id = useParameter('recordingId');
  const navigate = useNavigate();
  const back = useParentPath();
  const remove = (
    <CommandButton
      text="Delete"
      call={deleteRecording}
      input={{ id }}
      warning="This recording and its clicks are deleted for good."
      done={() => navigate(back)}
    />
  );
  return (
    <RecordPage query={useCall(getRecording, { id })}>
      {(recording) => (
        <Page
          title={`${ROLES[recording.role].label}, ${formatLocal(recording.createdAt)}`}
          lead={namePages(recording)}
          actions={remove}
        >
          <Player recording={recording} />
        </Page>
      )}
    </RecordPage>
  );
}
