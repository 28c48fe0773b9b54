import {
  createArticle,
  updateArticle,
  uploadArticlePicture,
  uploadArticleVideo,
} from '#shared/articles/contract.ts';
import { joinCommunity, listCommunityMembers } from '#shared/community/contract.ts';
import { saveContentSource } from '#shared/content-sources/contract.ts';
import { Eventbrite } from '../../support/content-sources.ts';
import { webmBytes } from '../../support/evidence.ts';
import { photo } from '../../support/files.ts';

/** Published articles, their files, one member of the community, and Eventbrite switched on. */
export async function addContent({ admin }) {
  const picture = await admin.call(uploadArticlePicture, {}, { file: photo() });
  const attachment = await admin.call(uploadArticleVideo, {}, { file: new File([webmBytes()], 'room.webm') });
  const details = { title: 'News', body: 'Some.', section: 'agreement', picture, attachment };
  const ids = {};
  for (const kind of ['notice', 'page', 'safety']) {
    const { id } = await admin.call(createArticle, { ...details, kind });
    await admin.call(updateArticle, { ...details, id, version: 1, isDraft: true });
    ids[kind] = id;
  }
  await admin.call(joinCommunity);
  const { account } = await new Eventbrite().start();
  await admin.call(saveContentSource, account);
  return { ids, details, account, memberId: (await admin.call(listCommunityMembers)).items[0].id };
}
