import fs from 'node:fs'

/** Each model's table, but for the one that describes a single database and is in no backup. */
export const TABLES = [
  ...fs.readFileSync('prisma/schema.prisma', 'utf8').matchAll(/^model (\w+) \{(.*?)^\}/gms),
]
  .map(([, model, body]) => /@@map\("(\w+)"\)/.exec(body)?.[1] ?? model)
  .filter((table) => table !== 'installation')
