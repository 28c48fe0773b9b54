/** The examples of articles, the resource hub, the community, referrals and their outside sources. */
const nothing = () => ({});
const notice = () => ({ kind: 'notice' });
const byArticle = ({ shared, preset }) => ({ id: shared.content.ids[preset.kind ?? 'notice'] });
const written = ({ shared: { content } }) => ({
  ...content.details,
  title: 'More news',
  picture: { id: content.details.picture.id },
  attachment: { id: content.details.attachment.id },
});
const account = ({ shared }) => shared.content.account;
const bySource = () => ({ source: 'eventbrite' });

/** These take only ids of what the network publishes. */
export const ONLY_CONTENT_IDS =
  'actOnArticle createArticle deleteArticle getArticle getManuscript removeCommunityMember saveHub updateArticle'.split(
    ' ',
  );

export const CONTENT_EXAMPLES = {
  listArticles: notice,
  listEvents: nothing,
  getArticle: byArticle,
  listManuscripts: notice,
  getManuscript: byArticle,
  createArticle: (given) => ({ ...written(given), ...notice() }),
  updateArticle: (given) => ({ ...written(given), ...byArticle(given), version: 2 }),
  actOnArticle: (given) => ({ ...byArticle(given), action: 'publish', version: 2 }),
  deleteArticle: byArticle,
  uploadArticlePicture: nothing,
  uploadArticlePdf: nothing,
  uploadArticleVideo: nothing,
  listPublicPages: nothing,
  getPublicPage: () => ({ slug: 'news' }),

  findResources: nothing,
  getResourceFilters: nothing,
  getHub: nothing,
  saveHub: (given) => ({
    main_banner: { header: 'Hello', subHeader: '', image: written(given).picture },
    first_section: { header: 'First', tag: 'First' },
    version: 1,
  }),

  listCommunityMembers: nothing,
  getMyListing: nothing,
  joinCommunity: nothing,
  leaveCommunity: nothing,
  removeCommunityMember: ({ shared }) => ({ id: shared.content.memberId }),
  getMyReferrals: nothing,
  makeReferralLink: nothing,
  listReferrals: nothing,

  listContentSources: nothing,
  saveContentSource: account,
  testContentSource: account,
  refreshContentSource: bySource,
  removeContentSource: bySource,
};
