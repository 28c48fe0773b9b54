import type { Generated } from 'kysely';

/** The columns of a record that people edit and search for. */
export interface Editable {
  id: string;
  searchText: string;
  version: Generated<number>;
  createdAt: string;
}
