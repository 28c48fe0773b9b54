import './clinics.css';
import type { ReactElement } from 'react';
import { type ClinicRecord, removeClinicPhoto, uploadClinicPhoto } from '#shared/clinics/contract.ts';
import { useUpload } from '../../app/calls.ts';
import { CommandButton, FileButton } from '../../ui/buttons.tsx';
import { Panel } from '../../ui/Panel.tsx';

export function PhotosPanel({
  clinic: { id, name, photos, closedAt },
}: {
  clinic: ClinicRecord;
}): ReactElement {
  const upload = useUpload(uploadClinicPhoto, { key: id });
  return (
    <Panel
      title="Photos"
      aside={
        !closedAt && (
          <FileButton
            kind="photo"
            size="small"
            icon="plus"
            text="Add photo"
            loading={upload.isPending}
            onChoose={upload.mutate}
          />
        )
      }
    >
      {photos.length === 0 ? (
        <p className="panel-body quiet">
          No photos yet. Add the entrance and the treatment rooms, with no patient in view.
        </p>
      ) : (
        <div className="panel-body photos">
          {photos.map((photo, index) => (
            <figure key={photo.id}>
              <img src={photo.url} alt={`${name}, ${index + 1} of ${photos.length}`} />
              <CommandButton
                size="small"
                text="Remove"
                call={removeClinicPhoto}
                input={{ imageUrl: photo.url }}
                warning="This photo is deleted for good."
                done="Photo removed"
              />
            </figure>
          ))}
        </div>
      )}
    </Panel>
  );
}
