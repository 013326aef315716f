import { test } from 'vitest'
import { withWaysOut } from '@/testing/notices'
import { stories, tell } from '@/testing/simulated-plans/story'
import { tellYears, YEARS } from '@/testing/simulating'

const site = withWaysOut()

test(`through ${YEARS} years of changing plans, everyone comes to know what is true`, { timeout: 0 }, () =>
  tellYears(stories, (story) => tell(site, story)),
)
