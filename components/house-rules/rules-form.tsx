import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkbox, Choices } from '@/components/ui/ticks'
import { COUNTS, type HouseRules } from '@/lib/bunco/rules'
import { UNITS } from '@/lib/core/words/cards'
import { saveRules } from '@/lib/features/house-rules/actions'
import {
  AT_BELL_WORDS,
  GHOST_BUNCO_WORDS,
  ROTATION_WORDS,
  TABLE_NAMING_WORDS,
  TRAVELER_WORDS,
} from '@/lib/features/house-rules/words'

export function RulesForm({
  rules,
  ...scope
}: {
  rules: HouseRules
  groupId: string
  nightId?: string
}): ReactNode {
  return (
    <Form action={saveRules} values={scope}>
      <Card title="The game">
        <TextField
          name="rounds"
          label="Rounds"
          inputMode="numeric"
          defaultValue={rules.rounds}
          hint="Three sets of six is 18."
        />
        <TextField
          name="targets"
          label="Numbers to roll for"
          defaultValue={rules.targets.join(', ')}
          hint="In order; they repeat. “6 to 1” works too."
        />
        <Checkbox
          name="wipeOut"
          label="Wipe-outs"
          hint="Three ones put the team’s round back to 0."
          defaultChecked={rules.wipeOut}
        />
        <Disclosure summary="Partners, points, the bell and ghosts">
          <Select
            name="partners"
            label="Partners"
            options={optionsFrom({ true: 'We play in pairs', false: 'None: each rolls for herself' })}
            defaultValue={`${rules.partners}`}
          />
          <FieldRow>
            <TextField
              name="buncoPoints"
              label="Points for a Bunco"
              inputMode="numeric"
              defaultValue={rules.buncoPoints}
            />
            <TextField
              name="babyPoints"
              label="Points for a baby"
              inputMode="numeric"
              defaultValue={rules.babyPoints}
            />
            <TextField
              name="bellPoints"
              label="The bell rings at"
              inputMode="numeric"
              defaultValue={rules.bellPoints}
            />
          </FieldRow>
          <Select
            name="atBell"
            label="At the bell"
            options={optionsFrom(AT_BELL_WORDS)}
            defaultValue={rules.atBell}
          />
          <Select
            name="ghostBunco"
            label="A ghost’s Bunco"
            options={optionsFrom(GHOST_BUNCO_WORDS)}
            defaultValue={rules.ghostBunco}
          />
        </Disclosure>
      </Card>
      <Card title="The traveler">
        <Select
          name="traveler"
          label="What takes it"
          options={optionsFrom(TRAVELER_WORDS)}
          defaultValue={rules.traveler}
        />
        <TextField name="travelerName" label="What you call it" defaultValue={rules.travelerName} />
      </Card>
      <Card title="On the card, besides Buncos">
        <div>
          {COUNTS.filter((count) => count !== 'buncos').map((count) => (
            <Checkbox
              key={count}
              name={`counts.${count}`}
              label={`Count ${UNITS[count][1]}`}
              defaultChecked={rules.counts.includes(count)}
            />
          ))}
        </div>
      </Card>
      <Card title="The tables">
        <Choices
          name="rotation"
          label="Between rounds"
          options={optionsFrom(ROTATION_WORDS)}
          defaultValue={rules.rotation}
        />
        <Select
          name="tableNaming"
          label="Table names"
          options={optionsFrom(TABLE_NAMING_WORDS)}
          defaultValue={rules.tableNaming}
        />
        <TextField
          name="tableNames"
          label="Or your own names"
          defaultValue={rules.tableNames.join(', ')}
          hint="Head table first, with commas between."
        />
      </Card>
      <Submit>Save the rules</Submit>
    </Form>
  )
}
