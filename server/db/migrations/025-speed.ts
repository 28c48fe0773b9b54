import type { Migration } from '../migration.ts';

export const speed: Migration = ({ run }) =>
  run(
    // All that a shelf is counted, searched and ordered by, so that only the page's own products are read.
    `create index store_products_on_shelf on store_products (position, id, lead_id, is_hidden, is_bundle, archived_at, search_text, title_text)
      where archived_at is null and lead_id = id`,
    // For the lists of a whole network.
    'create index visits_by_time on visits (treated_at, id) where treated_at is not null',
    'create index scripts_by_time on scripts (created_at, id)',
  );
