import { randomUUID } from 'node:crypto'
import pg from 'pg'

async function asAdmin(sql) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL)
  await client.connect()
  await client.query(sql).finally(() => client.end())
}

/** An empty database on the test server. */
export async function createServerDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`
  await asAdmin(`CREATE DATABASE ${name}`)
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href
  return { url, drop: () => asAdmin(`DROP DATABASE ${name} WITH (FORCE)`) }
}
