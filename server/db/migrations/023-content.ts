import type { Migration } from '../migration.ts';

export const content: Migration = ({ run, types: { id, text, integer, instant } }) =>
  run(
    `create table content_files (id ${id} not null primary key references files on delete cascade)`,

    `create table articles (
      id ${id} not null primary key,
      kind ${text} not null,
      status ${text} not null check (status in ('draft', 'published')),
      title ${text} not null,
      summary ${text} not null,
      body ${text} not null,
      picture_id ${id} references content_files,
      attachment_id ${id} references content_files,
      link ${text} not null,
      is_pinned boolean not null,
      starts_at ${instant},
      ends_at ${instant},
      time_zone ${text},
      place ${text} not null,
      type ${text},
      section ${text},
      slug ${text} not null,
      changes ${text},
      source ${text},
      source_id ${text} unique,
      source_stamp ${text} not null default '',
      author_name ${text} not null,
      search_text ${text} not null,
      version ${integer} not null default 1,
      published_at ${instant},
      updated_at ${instant} not null,
      created_at ${instant} not null
    )`,
    'create index articles_by_kind on articles (kind, status, published_at)',
    "create unique index articles_by_slug on articles (slug) where kind = 'page' and status = 'published'",

    `create table article_labels (
      article_id ${id} not null references articles on delete cascade,
      label ${text} not null check (label in ('audience', 'topic', 'brand', 'tag')),
      slug ${text} not null,
      name ${text} not null,
      primary key (article_id, label, slug)
    )`,
    'create index article_labels_by_slug on article_labels (label, slug)',

    `create table article_files (
      article_id ${id} not null references articles on delete cascade,
      file_id ${id} not null references content_files,
      primary key (article_id, file_id)
    )`,

    `create table resource_hub (
      id ${integer} not null primary key check (id = 1),
      header ${text} not null,
      sub_header ${text} not null,
      image_id ${id} references content_files,
      section_header ${text} not null,
      section_tag ${text} not null,
      version ${integer} not null default 1
    )`,
    `insert into resource_hub (id, header, sub_header, section_header, section_tag)
      values (1, 'What do you need today?', 'Protocols, guides, forms and videos from your network.',
        'Staying compliant', 'Compliance')`,

    `create table content_sources (
      source ${text} not null primary key,
      due_at ${instant} not null,
      last_read_at ${instant},
      problem ${text} not null default ''
    )`,

    `create table community_members (
      id ${id} not null primary key,
      user_id ${id} not null unique references users on delete cascade,
      place ${text} not null,
      about ${text} not null,
      shows_email boolean not null,
      created_at ${instant} not null
    )`,

    `create table referral_codes (
      user_id ${id} not null primary key references users on delete cascade,
      code ${text} not null unique
    )`,
    `alter table applications add column referrer_id ${id} references users on delete set null`,
    'create index applications_by_referrer on applications (referrer_id)',
  );
