import './articles.css';
import { Button, Callout, Dialog, DialogBody } from '@blueprintjs/core';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import {
  type ArticleKind,
  BLANK_ARTICLE,
  type ContentSource,
  type Manuscript,
  SOURCE_NAMES,
} from '#shared/articles/article.ts';
import { actOnArticle, createArticle, getManuscript, updateArticle } from '#shared/articles/contract.ts';
import type { Callable, Fields } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useScreen } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { EditPage } from '../../ui/EditPage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { Form, FormProblem } from '../../ui/form/Form.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { LOCAL_ZONE } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { ArticleFields } from './ArticleFields.tsx';
import { ArticleView, type Shown } from './ArticleView.tsx';
import { DESKS, kindOfDesk } from './screens.ts';
import { StatusBadge } from './StatusBadge.tsx';

function blankOf(kind: ArticleKind): Shown {
  return { ...BLANK_ARTICLE, kind, picture: null, attachment: null, timeZone: LOCAL_ZONE };
}

function PreviewDialog({ theirs, onClose }: DialogProps & { theirs?: Shown }): ReactElement {
  const typed = useFormContext<Shown>().getValues();
  const article = theirs ?? typed;
  return (
    <Dialog isOpen title="Preview" className="wide-dialog" onClose={onClose}>
      <DialogBody>
        <div className="stack">
          <div>
            <h2>{article.title}</h2>
            <p className="lead">{article.summary}</p>
          </div>
          <ArticleView article={article} />
        </div>
      </DialogBody>
    </Dialog>
  );
}

function Overtaken({ theirs, onKeepMine }: { theirs: Manuscript; onKeepMine: () => void }): ReactElement {
  return (
    <Callout className="form-problem" intent="warning" compact>
      <div className="wrapping">
        Someone else has changed this since you opened it.
        <DialogButton
          size="small"
          text="See theirs"
          dialog={(props) => <PreviewDialog {...props} theirs={theirs} />}
        />
        <Button size="small" text="Let mine replace it" onClick={onKeepMine} />
      </div>
    </Callout>
  );
}

function Editor({ kind, opened }: { kind: ArticleKind; opened?: Manuscript }): ReactElement {
  const navigate = useNavigate();
  const back = useLinks().to(DESKS[kind].list);
  const finish = useFinish('Published', back);
  // A new article stays on this page once it is saved. Moving to its own would take the cursor out of the text.
  const [base, setBase] = useState(opened && { id: opened.id, version: opened.version });
  const saved = useCall(getManuscript, { id: base?.id ?? '' }, { enabled: base !== undefined }).data;
  const call: Callable<'command', Fields, Manuscript> = base ? updateArticle : createArticle;
  const form = useCallForm(call, {
    values: { ...(opened ?? blankOf(kind)), isDraft: true },
    async onSaved({ id, version }, sent): Promise<void> {
      if (!sent.isDraft) return finish();
      setBase({ id, version });
      form.carryOn(sent);
      return toast.success('Draft saved');
    },
  });
  function save(isDraft: boolean): void {
    for (const [name, value] of Object.entries({ ...base, isDraft })) form.methods.setValue(name, value);
    form.submit();
  }
  // Saving while a file is on its way would leave the file behind.
  const isBusy = useIsMutating() > 0 || form.isSaving;
  const isOvertaken = saved && base && saved.version > base.version && !isBusy;

  return (
    <Page title={saved?.title} status={saved && <StatusBadge {...saved} />}>
      {/* Enter in a field must never publish, so neither button is the form's own. */}
      <Form form={form} className="article-editor" onSubmit={(event) => event.preventDefault()}>
        <UnsavedGuard />
        <ArticleFields kind={kind} />
        <div className="form-footer">
          {isOvertaken ? (
            <Overtaken theirs={saved} onKeepMine={() => setBase({ id: saved.id, version: saved.version })} />
          ) : (
            <FormProblem />
          )}
          <div className="actions">
            <span className="spacer" />
            <DialogButton icon="eye-open" text="Preview" dialog={(props) => <PreviewDialog {...props} />} />
            {base && saved?.hasChanges && (
              <CommandButton
                text="Discard the draft"
                call={actOnArticle}
                input={{ ...base, action: 'discardChanges' }}
                warning="The draft is lost. What is published stays."
                done={() => {
                  form.abandon();
                  return navigate(back);
                }}
              />
            )}
            <LinkButton to={back} text="Close" />
            <Button text="Save draft" disabled={isBusy} onClick={() => save(true)} />
            <Button intent="primary" text="Publish" disabled={isBusy} onClick={() => save(false)} />
          </div>
        </div>
      </Form>
    </Page>
  );
}

function Copy({ article, source }: { article: Manuscript; source: ContentSource }): ReactElement {
  return (
    <Page title={article.title} lead={article.summary} status={<StatusBadge {...article} />}>
      <div className="stack">
        <Callout icon="cloud-download" compact>
          This comes from {SOURCE_NAMES[source]}. Change it there, and it changes here within a few minutes.
        </Callout>
        <ArticleView article={article} />
      </div>
    </Page>
  );
}

export default function EditorPage(): ReactElement {
  const kind = kindOfDesk(useScreen());
  return (
    <EditPage read={getManuscript} parameter="id">
      {(saved) =>
        saved?.source ? (
          <Copy article={saved} source={saved.source} />
        ) : (
          <Editor key={saved?.id} kind={saved?.kind ?? kind} opened={saved} />
        )
      }
    </EditPage>
  );
}
