import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Badge } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import type { FormAction } from '@/lib/base/forms/state'
import { makeOperator, suspendAccount, suspendGroup, trustAccount } from '@/lib/features/operating/actions'
import type { AccountLine, GroupLine } from '@/lib/features/operating/queries'
import { describeAccount, describeGroup } from '@/lib/features/operating/words'

type LineProps = {
  of: GroupLine | AccountLine
  emails: string[]
  detail: string
  suspend: FormAction

  children?: ReactNode
}

function Line({ of: { id, name, suspended }, emails, detail, suspend, children }: LineProps): ReactNode {
  const words = suspended ? 'Let back in' : 'Suspend'
  return (
    <Row
      title={
        <>
          {name} {suspended && <Badge tone="problem">Suspended</Badge>}
        </>
      }
      detail={
        <>
          <span className="block wrap-anywhere">{emails.join(', ')}</span>
          {detail}
        </>
      }
    >
      <div className="flex flex-wrap gap-2">
        <ActionButton
          action={suspend}
          values={{ id, suspended: `${!suspended}` }}
          look="small"
          label={`${words}: ${name}`}
        >
          {words}
        </ActionButton>
        {children}
      </div>
    </Row>
  )
}

export function GroupList({ groups }: { groups: GroupLine[] }): ReactNode {
  return (
    <Card title="Groups">
      {groups.length === 0 && <p className="text-soft">There are none.</p>}
      <Rows>
        {groups.map((group) => (
          <Line
            key={group.id}
            of={group}
            emails={group.organizers}
            detail={describeGroup(group)}
            suspend={suspendGroup}
          />
        ))}
      </Rows>
    </Card>
  )
}

function AccountButton({ id, name, confirmed }: AccountLine): ReactNode {
  return confirmed ? (
    <ActionButton action={makeOperator} values={{ id }} look="small" label={`Hand over the site: ${name}`}>
      Hand over the site
    </ActionButton>
  ) : (
    <ActionButton action={trustAccount} values={{ id }} look="small" label={`I know her: ${name}`}>
      I know her
    </ActionButton>
  )
}

export function AccountList({ accounts }: { accounts: AccountLine[] }): ReactNode {
  return (
    <Card title="Accounts">
      {accounts.length === 0 && <p className="text-soft">There are no others.</p>}
      <Rows>
        {accounts.map((account) => (
          <Line
            key={account.id}
            of={account}
            emails={[account.email]}
            detail={describeAccount(account)}
            suspend={suspendAccount}
          >
            {!account.suspended && <AccountButton {...account} />}
          </Line>
        ))}
      </Rows>
    </Card>
  )
}
