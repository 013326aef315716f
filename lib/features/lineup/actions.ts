'use server'

import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { somePastedPeople } from '@/lib/features/imports/pasted-people'
import { nightAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { markAttendance, takeBackAnswer } from './marking'
import { attendanceSchema, standInSchema, tableLimitSchema } from './schema'
import { enterGuests, enterStandIn } from './stand-ins'
import { limitTables } from './table-limit'

export const setAttendance = nightAction(
  'record-night',
  attendanceSchema,
  (access, { playerId, playing, wasNeverHere }) =>
    playing === null
      ? takeBackAnswer(access, playerId)
      : markAttendance(access, playerId, playing, { wasNeverHere }),
  { asks: 'set-attendance' },
)

export const addStandIn = nightAction('record-night', standInSchema, (access, standIn) =>
  enterStandIn(access, standIn),
)

export const setTables = nightAction('record-night', tableLimitSchema, (access, { tables }) =>
  limitTables(access, tables),
)

export const addGuests = nightAction(
  'record-night',
  nightSchema.extend({ people: somePastedPeople, duplicates: duplicatesAnswer }),
  (access, { people, duplicates }) => enterGuests(access, people, duplicates),
)
