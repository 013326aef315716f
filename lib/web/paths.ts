export function groupPath(groupId: string, page?: string): string {
  return page ? `/groups/${groupId}/${page}` : `/groups/${groupId}`
}

export function nightPath({ groupId, id }: { groupId: string; id: string }, page?: string): string {
  return groupPath(groupId, page ? `nights/${id}/${page}` : `nights/${id}`)
}

/** The night's page as it is first seen on closing. */
export function revealPath(night: { groupId: string; id: string }): string {
  return `${nightPath(night)}?reveal`
}

export function personalLinkPath(token: string): string {
  return `/join/${token}`
}

export function organizerLinkPath(token: string): string {
  return `/welcome/${token}`
}

export function subRequestPath(token: string): string {
  return `/sub/${token}`
}

export function roomPath(token: string): string {
  return `/room/${token}`
}

export function calendarPath(token: string): string {
  return `/calendar/${token}`
}

export function screenPath({ groupId, id }: { groupId: string; id: string }): string {
  return `/screen/${groupId}/${id}`
}

export function nightApiPath(night: { groupId: string; id: string }, route: string): string {
  return `/api${nightPath(night, route)}`
}

export function publicPath(token: string): string {
  return `/standings/${token}`
}

export function groupLinkPath(token: string): string {
  return `/hello/${token}`
}

export function invitationPath(token: string): string {
  return `/night/${token}`
}

export function swapPath(token: string): string {
  return `/swap/${token}`
}

export function signUpPath(token: string): string {
  return `/fundraiser/${token}`
}

export function collectionPath({ groupId, id }: { groupId: string; id: string }): string {
  return groupPath(groupId, `collections/${id}`)
}

export function wishesPath(token: string): string {
  return `/months/${token}`
}

/** `to` is the page to go on to afterwards. */
export function thenTo(path: string, to: string | undefined): string {
  return to ? `${path}?${new URLSearchParams({ to })}` : path
}

/** Holds where she was going, for when she comes in by a link from her messages. */
export const GOING_TO_COOKIE = 'going-to'

export const TEXT_REPORT_PATH = '/api/texts/report'

export const QUESTION_PATH = '/question'

/** Holds the id of the form that is waiting for a yes. */
export const QUESTION_COOKIE = 'question'

export function ownPlacesPath(token: string, party: string): string {
  return `${signUpPath(token)}?party=${party}`
}

export const MOVING_IN_STEPS = ['players', 'hosts', 'play', 'kitty', 'link'] as const
export type MovingInStep = (typeof MOVING_IN_STEPS)[number]

export function movingInPath(groupId: string, step: MovingInStep): string {
  return groupPath(groupId, `start?step=${step}`)
}
