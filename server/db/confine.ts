/**
 * Binds a connection to one caller. Every select, join, update and delete gains its tables' tenancy
 * conditions, and a write that names another tenant is refused, so a handler cannot forget a filter.
 * Table names inside a raw `sql` fragment are out of its sight: use the query builder for those.
 */
import {
  AliasNode,
  AndNode,
  ColumnNode,
  type ColumnUpdateNode,
  type DeleteQueryNode,
  IdentifierNode,
  type InsertQueryNode,
  type JoinNode,
  OnNode,
  type OperationNode,
  OperationNodeTransformer,
  ParensNode,
  PrimitiveValueListNode,
  type QueryId,
  ReferenceNode,
  type SelectQueryNode,
  TableNode,
  type UpdateQueryNode,
  ValueNode,
  ValuesNode,
  WhereNode,
} from 'kysely';
import { notFound } from '../refusal.ts';
import type { Db } from './database.ts';
import { snakeCase } from './names.ts';
import { TENANCY } from './tables/index.ts';
import { isAmong, type Owner, type Reach, type Tenancy } from './tenancy.ts';

// Keyed as the database names them, so that neither spelling of a table's name escapes its rule.
const RULES = new Map<string, Tenancy>(
  Object.entries(TENANCY).map(([table, rule]) => [snakeCase(table), rule]),
);

/** Nodes that cannot hold a query. They are most of any tree, and are passed over rather than copied. */
const LEAVES = new Set<OperationNode['kind']>([
  'ColumnNode',
  'IdentifierNode',
  'OperatorNode',
  'PrimitiveValueListNode',
  'ReferenceNode',
  'TableNode',
  'ValueNode',
]);

/** Undefined for a subquery or a common table expression, whose own tables are confined where they are read. */
function tableOf(source: OperationNode | undefined): { alias: string; rule: Tenancy } | undefined {
  const table = source && AliasNode.is(source) ? source.node : source;
  if (!source || !table || !TableNode.is(table)) return undefined;
  const { name } = table.table.identifier;
  const rule = RULES.get(snakeCase(name));
  const alias = AliasNode.is(source) && IdentifierNode.is(source.alias) ? source.alias.name : name;
  return rule && { alias, rule };
}

const literalOf = (node: OperationNode | undefined): unknown =>
  node && ValueNode.is(node) ? node.value : undefined;

/** How a write to this table is tied to its tenant. Undefined when any row may be written. */
function ownerOf(target: OperationNode | undefined): Owner | undefined {
  const table = tableOf(target);
  const writes = table?.rule.writes;
  if (writes === 'none') throw new Error(`A tenant's connection may not write to ${table?.alias}.`);
  return writes === 'any' ? undefined : writes;
}

function columnNameOf(node: OperationNode): string | undefined {
  const column = ReferenceNode.is(node) ? node.column : node;
  return ColumnNode.is(column) ? snakeCase(column.column.name) : undefined;
}

function insertedValues({ columns, values }: InsertQueryNode, column: string): unknown[] {
  if (!values || !ValuesNode.is(values)) throw new Error("A tenant's rows must be inserted as values.");
  const at = columns?.findIndex((each) => columnNameOf(each) === column) ?? -1;
  return values.values.map((row) =>
    PrimitiveValueListNode.is(row) ? row.values[at] : literalOf(row.values[at]),
  );
}

function both(existing: OperationNode | undefined, added: OperationNode): OperationNode {
  return existing ? AndNode.create(ParensNode.create(existing), added) : added;
}

class Confiner extends OperationNodeTransformer {
  readonly #reach: Reach;
  /** A subquery is confined when it is built, and would be again inside each query that holds it. */
  readonly #confined = new WeakSet<OperationNode>();

  constructor(reach: Reach) {
    super();
    this.#reach = reach;
  }

  #visible(source: OperationNode | undefined): OperationNode | undefined {
    const table = tableOf(source);
    return table?.rule.visible?.(table.alias, this.#reach).toOperationNode();
  }

  #narrow(
    where: WhereNode | undefined,
    sources: readonly (OperationNode | undefined)[],
    target?: OperationNode,
  ): WhereNode | undefined {
    const owner = ownerOf(target);
    const owned =
      owner &&
      isAmong(`${tableOf(target)?.alias}.${owner.column}`, owner.allowed(this.#reach)).toOperationNode();
    const conditions = [...[...sources, target].map((source) => this.#visible(source)), owned].filter(
      (each) => each !== undefined,
    );
    const narrowed = conditions.reduce<OperationNode | undefined>(both, where?.where);
    return narrowed && WhereNode.create(narrowed);
  }

  #requireWithinReach({ allowed }: Owner, values: unknown[]): void {
    const mine: unknown[] = allowed(this.#reach);
    if (!values.every((value) => mine.includes(value))) throw notFound('record');
  }

  #refuseMovingAway(target: OperationNode | undefined, updates: readonly ColumnUpdateNode[] = []): void {
    const owner = ownerOf(target);
    if (!owner) return;
    const moves = updates.filter(({ column }) => columnNameOf(column) === owner.column);
    this.#requireWithinReach(
      owner,
      moves.map(({ value }) => literalOf(value)),
    );
  }

  override transformNode<Node extends OperationNode | undefined>(node: Node, queryId?: QueryId): Node {
    if (!node || LEAVES.has(node.kind) || this.#confined.has(node)) return node;
    return super.transformNode(node, queryId);
  }

  protected override transformSelectQuery(original: SelectQueryNode, queryId?: QueryId): SelectQueryNode {
    const node = super.transformSelectQuery(original, queryId);
    const confined = { ...node, where: this.#narrow(node.where, node.from?.froms ?? []) };
    this.#confined.add(confined);
    return confined;
  }

  protected override transformJoin(original: JoinNode, queryId?: QueryId): JoinNode {
    const node = super.transformJoin(original, queryId);
    const condition = this.#visible(node.table);
    if (!condition) return node;
    if (node.joinType !== 'InnerJoin' && node.joinType !== 'LeftJoin') {
      throw new Error(`A ${node.joinType} would keep other tenants' rows. Use an inner or a left join.`);
    }
    return { ...node, on: OnNode.create(both(node.on?.on, condition)) };
  }

  protected override transformDeleteQuery(original: DeleteQueryNode, queryId?: QueryId): DeleteQueryNode {
    const node = super.transformDeleteQuery(original, queryId);
    return { ...node, where: this.#narrow(node.where, node.using?.tables ?? [], node.from.froms[0]) };
  }

  protected override transformUpdateQuery(original: UpdateQueryNode, queryId?: QueryId): UpdateQueryNode {
    const node = super.transformUpdateQuery(original, queryId);
    this.#refuseMovingAway(node.table, node.updates);
    return { ...node, where: this.#narrow(node.where, node.from?.froms ?? [], node.table) };
  }

  protected override transformInsertQuery(original: InsertQueryNode, queryId?: QueryId): InsertQueryNode {
    const node = super.transformInsertQuery(original, queryId);
    const owner = ownerOf(node.into);
    if (owner) this.#requireWithinReach(owner, insertedValues(node, owner.column));
    if (!node.onConflict?.updates) return node;

    this.#refuseMovingAway(node.into, node.onConflict.updates);
    const updateWhere = this.#narrow(node.onConflict.updateWhere, [], node.into);
    return { ...node, onConflict: { ...node.onConflict, updateWhere } };
  }
}

export function confine(db: Db, reach: Reach | 'network'): Db {
  if (reach === 'network') return db;
  const confiner = new Confiner(reach);
  return db.withPlugin({
    transformQuery: ({ node, queryId }) => confiner.transformNode(node, queryId),
    transformResult: ({ result }) => Promise.resolve(result),
  });
}
