// Gives each reader hard inputs, and prints what came of them. FUZZ_RUNS and FUZZ_SEED make for a longer search.

import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { readBackupFile } from '@/lib/base/backup/format'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { tablesIn } from '@/lib/features/exports/archive-read'
import { readPeopleFrom } from '@/lib/features/imports/people'
import { readResults } from '@/lib/features/imports/results'
import { readSchedule } from '@/lib/features/imports/schedule'
import { KNOWN, RANDOM } from './inputs'

const [RUNS, SEED] = [Number(process.env.FUZZ_RUNS ?? 60), Number(process.env.FUZZ_SEED ?? 19)]

function summary(rows, { notes }) {
  return [`${rows.length} read.`, ...notes.filter((note) => note.includes('outside'))].join(' ')
}

const READERS = {
  async people(input) {
    const reading = readPeopleFrom(await sourceFrom(Buffer.from(input)))
    return summary(reading.people, reading)
  },
  async results(input) {
    const reading = readResults(await sourceFrom(Buffer.from(input)))
    return summary(reading.cards, reading)
  },
  async schedule(input) {
    const reading = readSchedule(await sourceFrom(Buffer.from(input)), {
      names: ['Ann Park', 'May'],
      today: '2026-12-10',
    })
    return summary(reading.nights, { problems: [], ...reading })
  },
  archive: async (input) => `${(await tablesIn(input)).Player.length} read.`,
  async backup(input) {
    const file = path.join(process.argv[2], 'backup.gz')
    fs.writeFileSync(file, input)
    return `${await readBackupFile(file)} read.`
  },
}

async function main() {
  const [outcomes, faults] = [{}, []]
  let slowest = { ms: 0 }
  async function attempt(reader, name, input) {
    const started = performance.now()
    const outcome = await READERS[reader](input).catch((error) => {
      if (!['Refusal', 'Fatal'].includes(error.name)) faults.push(`${name}: ${error.stack}`)
      return error.message
    })
    const ms = Math.round(performance.now() - started)
    if (ms > slowest.ms) slowest = { ms, name, bytes: input.length }
    return outcome
  }
  for (const [reader, inputs] of Object.entries(KNOWN))
    for (const [name, make] of Object.entries(inputs)) outcomes[name] = await attempt(reader, name, make())
  for (const [reader, inputs] of Object.entries(RANDOM))
    for (let seed = SEED; seed < SEED + RUNS; seed++)
      await attempt(
        reader,
        `${reader}, seed ${seed}`,
        fc.sample(inputs, { seed, numRuns: 1, unbiased: true })[0],
      )
  console.log(JSON.stringify({ outcomes, faults, slowest }))
}

main()
