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
import { rulesFormValues } from '@/lib/features/house-rules/form-values'
import {
  AT_BELL_WORDS,
  GHOST_BUNCO_WORDS,
  PARTNERS_WORDS,
  ROTATION_WORDS,
  TABLE_NAMING_WORDS,
  TRAVELER_WORDS,
} from '@/lib/features/house-rules/words'

type Props = { rules: HouseRules; groupId: string; nightId?: string }

export function RulesForm({ rules, ...scope }: Props): ReactNode {
  return (
    <Form action={saveRules} values={scope} stored={rulesFormValues(rules)}>
      <Card title="The game">
        <TextField name="rounds" label="Rounds" inputMode="numeric" hint="Three sets of six is 18." />
        <TextField
          name="targets"
          label="Numbers to roll for"
          hint="In order; they repeat. “6 to 1” works too."
        />
        <Checkbox name="wipeOut" label="Wipe-outs" hint="Three ones put the team’s round back to 0." />
        <Disclosure summary="Partners, points, the bell and ghosts">
          <Select name="partners" label="Partners" options={optionsFrom(PARTNERS_WORDS)} />
          <FieldRow>
            <TextField name="buncoPoints" label="Points for a Bunco" inputMode="numeric" />
            <TextField name="babyPoints" label="Points for a baby" inputMode="numeric" />
            <TextField name="bellPoints" label="The bell rings at" inputMode="numeric" />
          </FieldRow>
          <Select name="atBell" label="At the bell" options={optionsFrom(AT_BELL_WORDS)} />
          <Select name="ghostBunco" label="A ghost’s Bunco" options={optionsFrom(GHOST_BUNCO_WORDS)} />
        </Disclosure>
      </Card>
      <Card title="The traveler">
        <Select name="traveler" label="What takes it" options={optionsFrom(TRAVELER_WORDS)} />
        <TextField name="travelerName" label="What you call it" />
      </Card>
      <Card title="On the card, besides Buncos">
        <div>
          {COUNTS.filter((count) => count !== 'buncos').map((count) => (
            <Checkbox key={count} name={`counts.${count}`} label={`Count ${UNITS[count][1]}`} />
          ))}
        </div>
      </Card>
      <Card title="The tables">
        <Choices name="rotation" label="Between rounds" options={optionsFrom(ROTATION_WORDS)} />
        <Select name="tableNaming" label="Table names" options={optionsFrom(TABLE_NAMING_WORDS)} />
        <TextField
          name="tableNames"
          label="Or your own names"
          hint="Head table first, with commas between."
        />
      </Card>
      <Submit>Save the rules</Submit>
    </Form>
  )
}
