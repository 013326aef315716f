'use server'

import { authorizeAt } from '@/lib/core/access/access'
import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { somePastedPeople } from '@/lib/features/imports/pasted-people'
import { groupAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { markAttendance, takeBackAnswer } from './marking'
import { attendanceSchema, standInSchema, tableLimitSchema } from './schema'
import { enterGuests, enterStandIn } from './stand-ins'
import { limitTables } from './table-limit'

export const setAttendance = groupAction(
  attendanceSchema,
  async (viewer, { nightId, playerId, playing, wasNeverHere }) => {
    const access = await authorizeAt(viewer, nightId, 'record-night')
    await (playing === null
      ? takeBackAnswer(access, playerId)
      : markAttendance(access, playerId, playing, { wasNeverHere }))
  },
  { asks: 'set-attendance' },
)

export const addStandIn = groupAction(standInSchema, async (viewer, standIn) => {
  await enterStandIn(await authorizeAt(viewer, standIn.nightId, 'record-night'), standIn)
})

export const setTables = groupAction(tableLimitSchema, async (viewer, { nightId, tables }) => {
  await limitTables(await authorizeAt(viewer, nightId, 'record-night'), tables)
})

export const addGuests = groupAction(
  nightSchema.extend({ people: somePastedPeople, duplicates: duplicatesAnswer }),
  async (viewer, { nightId, people, duplicates }) => {
    await enterGuests(await authorizeAt(viewer, nightId, 'record-night'), people, duplicates)
  },
)
