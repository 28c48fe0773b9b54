import type { ReactElement } from 'react';
import { APPLICATION_KINDS } from '#shared/applications/contract.ts';
import { listArticles } from '#shared/articles/contract.ts';
import { referralPath } from '#shared/referrals/code.ts';
import { getMyReferrals, makeReferralLink, type MyReferrals } from '#shared/referrals/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { platform } from '../../app/platform/index.ts';
import { useApp } from '../../app/session.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel, WithAside } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { FeedArticle } from '../articles/Feed.tsx';

function MyLink({ code, link: publicLink }: MyReferrals): ReactElement {
  const { acceptsApplications } = useApp().installation;
  if (!acceptsApplications) return <p>The network takes new members by invitation only, for now.</p>;
  if (code === null) {
    return (
      <>
        <p>Whoever applies through your link is counted as your referral.</p>
        <div className="wrapping">
          <CommandButton
            intent="primary"
            text="Get my link"
            call={makeReferralLink}
            input={{}}
            done="Your link is ready"
          />
        </div>
      </>
    );
  }
  // A browser has reached the server by some address, and the desktop app's own is of no use to anyone else.
  const link = publicLink || (platform.servers ? '' : location.origin + referralPath(code));
  return (
    <>
      <div className="copyable">
        <code>{link || code}</code>
        <CopyButton text={link || code} />
      </div>
      <small>
        {link
          ? `Someone who applies in the app can type your code instead: ${code}.`
          : 'The network has no public address, so there is no link. They choose Join on the sign-in page, and type this code.'}
      </small>
    </>
  );
}

function Joined({ joined, waitingCount }: MyReferrals): ReactElement {
  return (
    <Panel title="Joined through you">
      <Rows empty="Nobody yet.">
        {joined.map(({ name, businessName, kind, createdAt }) => (
          <Row
            key={createdAt + name}
            below={`${businessName || APPLICATION_KINDS[kind].label}, ${formatLocalDate(createdAt)}`}
          >
            {name}
          </Row>
        ))}
      </Rows>
      {waitingCount > 0 && (
        <p className="panel-footer quiet">{countOf(waitingCount, 'application')} waiting for a decision.</p>
      )}
    </Panel>
  );
}

export default function MyReferralsPage(): ReactElement {
  const offers = useCall(listArticles, { kind: 'referral' }).data?.items ?? [];
  return (
    <Page lead="Know a clinic or a practitioner who belongs here?">
      <Loaded query={useCall(getMyReferrals, {})}>
        {(mine) => (
          <WithAside aside={<Joined {...mine} />}>
            <Panel title="Your link">
              <div className="panel-body stack">
                <MyLink {...mine} />
              </div>
            </Panel>
            {offers.length > 0 && (
              <Panel>
                {offers.map((offer) => (
                  <FeedArticle key={offer.id} article={offer} />
                ))}
              </Panel>
            )}
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
