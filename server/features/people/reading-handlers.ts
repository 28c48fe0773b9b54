import { PERMISSIONS } from '#shared/access/permissions.ts';
import { permissionsOf, ROLES } from '#shared/access/roles.ts';
import { CREDENTIAL_STATE_LABELS } from '#shared/credentials/rules.ts';
import {
  checkEmailForEdit,
  countPeople,
  CREATION_METHOD_LABELS,
  creationsCsv,
  getPerson,
  listCreations,
  listPeople,
  listPosts,
  peopleCsv,
} from '#shared/people/contract.ts';
import { yesOrNo } from '../../documents/csv.ts';
import { countRows, matches, readPage } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import { handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { found } from '../../refusal.ts';
import { findUser, readUser } from './accounts.ts';
import { actionsOn } from './authority.ts';
import { describePeople, readPosts } from './describing.ts';
import { findPerson, searchPeople } from './directory.ts';

const joined = (names: (string | undefined)[]): string => [...new Set(names.filter(Boolean))].join('; ');

export const peopleReadingHandlers: Handler[] = [
  ...handleList(listPeople, peopleCsv, {
    access: holding('Staff'),
    async read(context) {
      const page = await searchPeople(context.db, context.input, context.now);
      return { ...page, items: await describePeople(context, context.db, page.items) };
    },
    title: 'people',
    columns: {
      'First name': (person) => person.firstName,
      'Last name': (person) => person.lastName,
      Email: (person) => person.email,
      Phone: (person) => person.phone,
      Roles: ({ posts }) => joined(posts.map(({ role }) => ROLES[role].label)),
      Organisations: ({ posts }) => joined(posts.map(({ organization }) => organization?.name)),
      Clinics: ({ posts }) => joined(posts.flatMap(({ clinics }) => clinics.map(({ name }) => name))),
      Permissions: ({ posts, isMedicalPerson }) =>
        joined(
          posts
            .flatMap(({ role, permissions, customRole }) =>
              permissionsOf(role, [...permissions, ...(customRole?.permissions ?? [])], isMedicalPerson),
            )
            .map((permission) => PERMISSIONS[permission].name),
        ),
      Credentials: ({ credentialState }) => credentialState && CREDENTIAL_STATE_LABELS[credentialState],
      'Two-step sign-in': (person) => yesOrNo(person.hasTwoStep),
      'Added (UTC)': (person) => person.createdAt,
    },
  }),

  handleQuery(countPeople, {
    access: holding('Staff'),
    run: async ({ db }) => ({
      roles: await db
        .selectFrom('memberships')
        .select(({ fn }) => ['role', fn.count<number>('userId').distinct().as('count')])
        .groupBy('role')
        .orderBy('role')
        .execute(),
    }),
  }),

  handleQuery(getPerson, {
    access: holding('Staff'),
    async run(context) {
      const { db, actor, input, services } = context;
      const [person] = await describePeople(context, db, [await findPerson(db, input)]);
      const actions = await actionsOn({ tx: db, root: services.database.read, actor }, input.id);
      return { ...found(person, 'person'), actions };
    },
  }),

  handleQuery(listPosts, {
    access: holding('Staff'),
    async run({ db, input }) {
      const sought = new Set((await findPerson(db, input)).posts.map(({ id }) => id));
      return { posts: (await readPosts(db, [input.id])).filter(({ id }) => sought.has(id)) };
    },
  }),

  handleQuery(checkEmailForEdit, {
    access: holding('Network'),
    async run({ db, input: { email, userId } }) {
      if (userId) await readUser(db, userId);
      const holder = await findUser(db, email);
      return { isAvailable: holder === undefined || holder.id === userId };
    },
  }),

  ...handleList(listCreations, creationsCsv, {
    access: holding('Network'),
    async read({ db, input }) {
      let creations = db
        .selectFrom('accountCreations')
        .selectAll()
        .select((row) =>
          countRows(
            row.selectFrom('memberships').whereRef('memberships.userId', '=', 'accountCreations.userId'),
          ).as('postCount'),
        )
        .where(matches('searchText', input.search));
      if (input.method) creations = creations.where('method', '=', input.method);
      const page = await readPage(creations, input, [
        input.sort === 'name' ? 'searchText' : 'createdAt',
        'id',
      ]);
      return { ...page, items: page.items.map((row) => ({ ...row, hasAccess: row.postCount > 0 })) };
    },
    title: 'account creation log',
    columns: {
      'When (UTC)': (row) => row.createdAt,
      Name: (row) => row.name,
      Email: (row) => row.email,
      Role: (row) => ROLES[row.role].label,
      How: (row) => CREATION_METHOD_LABELS[row.method],
      By: (row) => row.createdByName,
      'Still has access': (row) => yesOrNo(row.hasAccess),
    },
  }),
];
