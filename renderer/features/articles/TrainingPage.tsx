import './articles.css';
import type { ReactElement } from 'react';
import { listArticles } from '#shared/articles/contract.ts';
import { RESOURCE_HUB } from '#shared/constants.ts';
import { useCall } from '../../app/calls.ts';
import { Empty } from '../../ui/list/ListFrame.tsx';
import { Pager } from '../../ui/list/Pager.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Video } from '../../ui/Video.tsx';
import { Cards } from './Cards.tsx';
import { RichText } from './RichText.tsx';
import { lesson } from './screens.ts';

function SafetyVideo(): ReactElement | null {
  const [video] = useCall(listArticles, { kind: 'safety', limit: 1 }).data?.items ?? [];
  if (!video?.attachment) return null;
  return (
    <section className="panel safety-video" aria-label="Safety video">
      <Video key={video.attachment.id} file={video.attachment} label={video.title} />
      <div className="card-words">
        <small>Safety video</small>
        <h2>{video.title}</h2>
        <RichText html={video.body} />
      </div>
    </section>
  );
}

export default function TrainingPage(): ReactElement {
  const { query, onChange } = useList(listArticles, { kind: 'training', limit: RESOURCE_HUB.loadSize });
  return (
    <Page lead="Learn each product from the people who make it.">
      <div className="stack">
        <SafetyVideo />
        <Loaded query={query}>
          {(list) =>
            list.total === 0 ? (
              <Panel>
                <Empty
                  state={{
                    icon: 'learning',
                    title: 'No training yet',
                    description: 'It shows here as soon as the network publishes some.',
                  }}
                />
              </Panel>
            ) : (
              <>
                <Cards articles={list.items} opens={lesson} />
                <Pager list={list} onChange={onChange} />
              </>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
