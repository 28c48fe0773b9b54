import './articles.css';
import { Button, Callout, Dialog, DialogBody } from '@blueprintjs/core';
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

function PreviewDialog({ onClose }: DialogProps): ReactElement {
  const article = useFormContext<Shown>().getValues();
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

function Editor({ kind, saved }: { kind: ArticleKind; saved?: Manuscript }): ReactElement {
  const links = useLinks();
  const navigate = useNavigate();
  const back = links.to(DESKS[kind].list);
  const finish = useFinish('Published', back);
  const [isUploading, setIsUploading] = useState(false);
  const call: Callable<'command', Fields, Manuscript> = saved ? updateArticle : createArticle;
  const form = useCallForm(call, {
    values: { ...(saved ?? blankOf(kind)), isDraft: true },
    async onSaved({ id, version }, sent): Promise<void> {
      if (!sent.isDraft) return finish();
      toast.success('Draft saved');
      if (!saved) return navigate(links.to(DESKS[kind].edit, { id }), { replace: true });
      form.methods.reset({ ...sent, version }, { keepValues: true });
      return form.methods.setValue('version', version);
    },
  });
  function save(isDraft: boolean): void {
    form.methods.setValue('isDraft', isDraft);
    form.submit();
  }
  const isBusy = form.isSaving || isUploading;

  return (
    <Page title={saved?.title} status={saved && <StatusBadge {...saved} />}>
      {/* Enter in a field must never publish, so neither button is the form's own. */}
      <Form form={form} className="article-editor" onSubmit={(event) => event.preventDefault()}>
        <UnsavedGuard />
        <ArticleFields kind={kind} onBusy={setIsUploading} />
        <div className="form-footer">
          <FormProblem />
          <div className="actions">
            <DialogButton icon="eye-open" text="Preview" dialog={(props) => <PreviewDialog {...props} />} />
            {saved?.hasChanges && (
              <CommandButton
                text="Discard the draft"
                call={actOnArticle}
                input={{ id: saved.id, version: saved.version, action: 'discardChanges' }}
                warning="The draft is lost. What is published stays."
                done={() => {
                  form.abandon();
                  return navigate(back);
                }}
              />
            )}
            <span className="spacer" />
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
          <Editor key={saved?.id} kind={saved?.kind ?? kind} saved={saved} />
        )
      }
    </EditPage>
  );
}
