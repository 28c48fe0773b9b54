import './articles.css';
import { Button, ProgressBar } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Attachment } from '#shared/articles/article.ts';
import { uploadArticlePdf, uploadArticlePicture, uploadArticleVideo } from '#shared/articles/contract.ts';
import { StoredFile } from '#shared/files/contract.ts';
import { api } from '../../app/api.ts';
import { useUpload } from '../../app/calls.ts';
import { readyToSend } from '../../app/photos.ts';
import { FileButton } from '../../ui/buttons.tsx';
import { type BoundField, useField } from '../../ui/form/Field.tsx';
import { toast } from '../../ui/toast.ts';

function FileFrame({ field, children }: { field: BoundField; children: ReactNode }): ReactElement {
  return (
    <div className="wrapping file-field">
      {children}
      {field.error && (
        <p className="field-error" role="alert">
          {field.error}
        </p>
      )}
    </div>
  );
}

export function CoverField({ name }: { name: string }): ReactElement {
  const field = useField(name);
  const picture = StoredFile.safeParse(field.value).data;
  const upload = useUpload(uploadArticlePicture, {});
  return (
    <FileFrame field={field}>
      {picture && <img src={picture.url} alt="The cover" />}
      <FileButton
        kind="photo"
        icon="media"
        text={picture ? 'Replace cover' : 'Add a cover picture'}
        loading={upload.isPending}
        onChoose={(file) => upload.mutate(file, { onSuccess: field.onChange })}
      />
      {picture && <Button variant="minimal" text="Remove cover" onClick={() => field.onChange(null)} />}
    </FileFrame>
  );
}

const ATTACHMENTS = {
  pdf: { call: uploadArticlePdf, icon: 'document', text: 'Add a PDF' },
  video: { call: uploadArticleVideo, icon: 'video', text: 'Add a video' },
} as const;
type Format = keyof typeof ATTACHMENTS;

export function AttachmentField({ formats }: { formats: Format[] }): ReactElement {
  const field = useField('attachment');
  const attached = Attachment.safeParse(field.value).data;
  const [fraction, setFraction] = useState<number>();
  const stopping = useRef<AbortController>(undefined);
  useEffect(() => () => stopping.current?.abort(), []);

  const upload = useMutation({
    async mutationFn({ format, chosen }: { format: Format; chosen: File }) {
      const { signal } = (stopping.current = new AbortController());
      setFraction(undefined);
      const file = await readyToSend(chosen, format);
      field.onChange(await api(ATTACHMENTS[format].call, {}, { file, signal, onProgress: setFraction }));
    },
    onError: (error) => stopping.current?.signal.aborted || toast.error(error),
  });

  if (upload.isPending) {
    return (
      <FileFrame field={field}>
        <p>Uploading {upload.variables.chosen.name}</p>
        <ProgressBar intent="primary" value={fraction} aria-label="Upload" />
        <Button size="small" text="Stop" onClick={() => stopping.current?.abort()} />
      </FileFrame>
    );
  }
  return (
    <FileFrame field={field}>
      {attached ? (
        <>
          <p>{attached.name}</p>
          <Button icon="cross" text="Remove file" onClick={() => field.onChange(null)} />
        </>
      ) : (
        formats.map((format) => (
          <FileButton
            key={format}
            kind={format}
            icon={ATTACHMENTS[format].icon}
            text={ATTACHMENTS[format].text}
            loading={false}
            onChoose={(chosen) => upload.mutate({ format, chosen })}
          />
        ))
      )}
    </FileFrame>
  );
}
