import type { ReactNode } from 'react'
import { AccountList, GroupList } from '@/components/operating/lists'
import { buttonClass } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields'
import { Columns, Page } from '@/components/ui/page'
import { findAccounts, findGroups } from '@/lib/features/operating/queries'
import { operatorPage, type QueryProps } from '@/lib/web/pages'

export default async function SiteGroupsPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const operator = await operatorPage()
  const search = (await searchParams).search?.toString().trim() ?? ''
  const [groups, accounts] = await Promise.all([findGroups(operator, search), findAccounts(operator, search)])
  return (
    <main className="grow px-3 py-6">
      <Page
        wide
        title="Groups and accounts"
        lead="The largest groups and the newest accounts."
        back={{ href: '/site', label: 'Running the site' }}
      >
        <form role="search" className="flex flex-wrap items-end gap-3 *:first:grow">
          <TextField
            name="search"
            label="A name, or an organizer’s e-mail"
            type="search"
            defaultValue={search}
          />
          <button className={buttonClass('small')}>Find</button>
        </form>
        <Columns>
          <GroupList groups={groups} />
          <AccountList accounts={accounts} />
        </Columns>
      </Page>
    </main>
  )
}
