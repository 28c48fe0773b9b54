import { type Permission, PERMISSIONS } from '#shared/access/permissions.ts';
import { ADMIN_PERMISSIONS, ROLES, STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import type { Post } from '#shared/people/person.ts';
import {
  createRole,
  getPermissions,
  getRole,
  type HeldPermissions,
  listRoles,
  type OfPost,
  removeRole,
  rolesCsv,
  savePermissions,
  saveRole,
} from '#shared/permissions/contract.ts';
import type { Db } from '../../db/database.ts';
import { hasRows, matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { forbidden, holding, holds, requirePermissions, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { actsFor, type Actor } from '../auth/actor.ts';
import { type Membership, permissionsOfPost } from '../auth/standing.ts';
import { readOrganization } from '../organizations/organizations.ts';
import { touchUser } from '../people/accounts.ts';
import {
  isWhollyInReach,
  managesPost,
  requireGrantable,
  requireHoldsDifference,
} from '../people/authority.ts';
import { readPosts } from '../people/describing.ts';
import { findPerson } from '../people/directory.ts';
import { setOwnPermissions } from '../people/posts.ts';
import { addRole, changeRole, readRole, selectRoles, withPermissions } from './custom-roles.ts';

const names = (permissions: Permission[]): string =>
  permissions.map((each) => PERMISSIONS[each].name).join(', ') || 'none';

const grantedAmong = (held: HeldPermissions): Permission[] =>
  held.flatMap(({ permission, source }) => (source === 'role' ? [] : [permission.name])).toSorted();

function checkRoleChange(
  actor: Actor,
  organizationId: string | null,
  before: Permission[],
  after: Permission[],
): void {
  if (organizationId === null) requirePermissions(actor, ['Admins']);
  if (!actsFor(actor, organizationId)) throw forbidden(actor, 'This role belongs to another business.');
  requireGrantable(organizationId ? STAFF_PERMISSIONS : ADMIN_PERMISSIONS, after);
  requireHoldsDifference(actor, before, after);
}

async function findPost(
  db: Db,
  actor: Actor,
  { userId, ...sought }: OfPost,
): Promise<Membership & { name: string }> {
  const { name, posts } = await findPerson(db, { id: userId, ...sought });
  const exact = posts.filter(({ role }) => role === sought.userType);
  const candidates = exact.length > 0 ? exact : posts;
  const present = candidates.find(({ id }) => id === actor.workspaceId);
  if (!present && candidates.length > 1)
    throw invalid({ organizationId: 'This person has several roles. Name the organisation and the role.' });
  return { ...found(present ?? candidates[0], 'role'), name };
}

async function describePost(root: Db, post: Membership): Promise<Post> {
  return found(
    (await readPosts(root, [post.userId])).find(({ id }) => id === post.id),
    'role',
  );
}

async function describePermissions(root: Db, post: Membership): Promise<HeldPermissions> {
  const { customRole } = await describePost(root, post);
  const sourceOf = (name: Permission): HeldPermissions[number]['source'] => {
    if (ROLES[post.role].inherent.includes(name)) return 'role';
    return customRole?.permissions.includes(name) ? 'customRole' : 'own';
  };
  return (await permissionsOfPost(root, post)).map((name) => ({
    permission: { name },
    source: sourceOf(name),
  }));
}

export const permissionHandlers: Handler[] = [
  ...handleList(listRoles, rolesCsv, {
    access: holding('Staff'),
    async read({ db, input }) {
      let roles = selectRoles(db).where(matches('searchText', input.search));
      if (input.organizationId)
        roles = roles.where('organizationId', '=', (await readOrganization(db, input.organizationId)).id);
      if (input.filter) roles = roles.where('organizationId', 'is', null);
      const page = await readPage(roles, input, ['searchText', 'id']);
      return { ...page, items: await withPermissions(db, page.items) };
    },
    title: 'roles',
    columns: {
      Name: (role) => role.name,
      For: (role) => role.organizationName ?? 'Admins',
      Permissions: (role) => names(role.permissions),
      People: (role) => role.holderCount,
    },
  }),

  handleQuery(getRole, {
    access: holding('Staff'),
    run: ({ db, input }) => readRole(db, input.roleId),
  }),

  handleCommand(createRole, {
    access: holding('Organization'),
    async run(context) {
      const { tx, actor, input } = context;
      const organizationId = input.organizationId ?? actor.organizationId;
      if (organizationId) await readOrganization(tx, organizationId);
      checkRoleChange(actor, organizationId, [], input.permissions);
      return { id: await addRole(context, { ...input, organizationId }), organizationId };
    },
    audit: ({ input }, { id, organizationId }) => ({
      summary: `Added the role ${input.name}. Its permissions: ${names(input.permissions)}`,
      recordId: id,
      organizationId,
    }),
  }),

  handleCommand(saveRole, {
    access: holding('Organization'),
    async run(context) {
      const { tx, root, actor, input } = context;
      const role = await readRole(tx, input.roleId);
      checkRoleChange(actor, role.organizationId, role.permissions, input.permissions);
      await claimVersion(root, 'customRoles', { id: role.id, version: input.version });
      await changeRole(context, role.id, {
        ...role,
        name: input.name ?? role.name,
        permissions: input.permissions,
      });
      return role;
    },
    audit: ({ input }, { id, name, organizationId }) => ({
      summary: `Set the permissions of the role ${name} to ${names(input.permissions)}`,
      recordId: id,
      organizationId,
    }),
  }),

  handleCommand(removeRole, {
    access: holding('Organization'),
    async run({ tx, root, actor, input: { id } }) {
      const role = await readRole(tx, id);
      checkRoleChange(actor, role.organizationId, [], []);
      if (await hasRows(root.selectFrom('memberships').where('customRoleId', '=', id)))
        throw conflict('in_use', 'People hold this role. Take it from them first.');
      await root.deleteFrom('customRoles').where('id', '=', id).execute();
      return role;
    },
    audit: (_, { id, name, organizationId }) => ({
      summary: `Deleted the role ${name}`,
      recordId: id,
      organizationId,
    }),
  }),

  handleQuery(getPermissions, {
    access: signedIn,
    async run({ db, actor, input, services }) {
      if (input.userId !== actor.id) requirePermissions(actor, ['Staff']);
      return describePermissions(services.database.read, await findPost(db, actor, input));
    },
  }),

  handleCommand(savePermissions, {
    access: holding('Staff'),
    prepare: ({ db, actor, input }) => findPost(db, actor, input),
    async run(context, post) {
      const { tx, root, actor, input } = context;
      const { grantable = [], reach } = ROLES[post.role];
      const customRole = input.customRoleId ? await readRole(tx, input.customRoleId) : undefined;
      if (!managesPost(actor, post) || !(await isWhollyInReach(root, actor, post)))
        throw forbidden(
          actor,
          'These permissions also apply beyond your reach. Ask their owner to change them.',
        );
      requireGrantable(grantable, [...input.permissions, ...(customRole?.permissions ?? [])]);
      const isUnplaced = post.organizationId === null && reach !== 'network';
      if (customRole && (isUnplaced || customRole.organizationId !== post.organizationId))
        throw invalid({ customRoleId: "Choose a role of this person's own organisation." });

      if (input.version) await claimVersion(root, 'users', { id: post.userId, version: input.version });
      await touchUser(context, post.userId);
      if (post.userId === actor.id && !holds(actor, 'Business'))
        throw forbidden(actor, 'Ask someone else to change your own permissions.');
      const before = await describePost(root, post);
      requireHoldsDifference(actor, before.permissions, input.permissions);
      if (input.customRoleId !== undefined)
        requireHoldsDifference(actor, before.customRole?.permissions ?? [], customRole?.permissions ?? []);

      await setOwnPermissions(root, post.id, input.permissions);
      if (input.customRoleId !== undefined)
        await root
          .updateTable('memberships')
          .set({ customRoleId: input.customRoleId })
          .where('id', '=', post.id)
          .execute();
      return describePermissions(root, post);
    },
    audit: (_, held, post) => ({
      summary: `Set the permissions of ${post.name}, as ${ROLES[post.role].label}, to ${names(grantedAmong(held))}`,
      recordId: post.userId,
      organizationId: post.organizationId,
    }),
  }),
];
