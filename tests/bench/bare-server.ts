/** The floor that calls are measured beside: Node's own HTTP server, the driver, and 24 rows as JSON. */
import { createServer } from 'node:http';

const QUERY = 'select * from store_products order by position limit 24';

async function readerOf(source) {
  if (source.startsWith('postgres')) {
    const pool = new (await import('pg')).Pool({ connectionString: source });
    return async () => (await pool.query(QUERY)).rows;
  }
  const statement = new (await import('better-sqlite3')).default(source, { readonly: true }).prepare(QUERY);
  return async () => statement.all();
}

const read = await readerOf(process.argv[2]);
const server = createServer(
  (_, response) => void read().then((data) => response.end(JSON.stringify({ data }))),
);
server.listen(0, '127.0.0.1', () =>
  console.log(`The floor is ready at http://127.0.0.1:${server.address().port}`),
);
