import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { StoredFile } from '#shared/files/contract.ts';
import { saveFile } from '../app/saving.tsx';
import { toast } from './toast.ts';

/** Some phones record in a form that this computer cannot play, so such a video can be saved. */
export function Video({ file, label }: { file: Pick<StoredFile, 'url'>; label: string }): ReactElement {
  // A file's address is signed anew each hour. Following it at once would send a playing video back to its start.
  const [url, setUrl] = useState(file.url);
  const [isUnplayable, setIsUnplayable] = useState(false);
  if (!isUnplayable) {
    return (
      // oxlint-disable-next-line jsx-a11y/media-has-caption -- An upload is one file, with no captions beside it.
      <video
        src={url}
        controls
        preload="metadata"
        aria-label={label}
        onError={() => (url === file.url ? setIsUnplayable(true) : setUrl(file.url))}
        onLoadedMetadata={({ currentTarget }) => setIsUnplayable(currentTarget.videoWidth === 0)}
      />
    );
  }
  return (
    <div className="unplayable">
      <small>This computer cannot play this video.</small>
      <Button
        size="small"
        icon="download"
        text="Save it"
        onClick={() => void saveFile(file.url).catch(toast.error)}
      />
    </div>
  );
}
