// What a person comes to believe from the words of a message. It knows the site's wording, and none of its code.

const DAY = String.raw`(?<day>\w+day, \w+ \d+)`
const WHEN = String.raw`${DAY} at (?<time>\d+(?::\d+)? [ap]m)`
const PLACE = String.raw`(?<place>\d+ \w+ St)`
const IN_FULL = String.raw`${WHEN}(?:, at (?<host>\w+)’s)?(?:, (?:at )?${PLACE})?`
const NAMES = String.raw`(?<names>\w+(?:, \w+)*(?:,? and \w+)?)`
const ONLY = NAMES.replace('names', 'only')
const OLD_DAY = String.raw`(?<was>\w+day, \w+ \d+)`

const each = (names, value) => Object.fromEntries(names.split(/,? and |, /).map((name) => [name, value]))

/** Each sentence with what it claims, beyond the facts that it names. These only ask, remind or confirm. */
const REMINDERS = {
  [String.raw`Test Bunco is on ${WHEN}(?:, with (?<host>\w+) hosting)?\.`]: () => ({ on: true }),
  [String.raw`[\w ,’]+: are you coming to Bunco on ${WHEN}\?`]: () => ({ on: true }),
  [String.raw`You’re hosting on ${WHEN}\. (?:Is ${PLACE} right|Where will it be)\?`]: (_, me) => ({
    on: true,
    host: me,
  }),
  [String.raw`(?:${ONLY}, y|Y)ou have the seat: ${IN_FULL}\.`]: () => ({ on: true, hasSeat: true }),
  [String.raw`You said maybe to ${WHEN}\.`]: () => ({ on: true }),
  [String.raw`\w+ writes, about ${DAY}: ["“]Words \d+["”]`]: () => ({}),
  [String.raw`See you on ${IN_FULL}\.`]: () => ({ on: true }),
  [String.raw`Can you sub (?:for \w+ )?on ${WHEN}\? The first to say yes has the seat\.`]: () => ({
    on: true,
    hasSeat: false,
  }),
  [String.raw`(?:Your seat is|\d+ seats? (?:is|are)) still open on ${DAY}\.[^\n]*`]: () => ({ on: true }),
  [String.raw`For ${DAY}: (?:\d+ said yes(?:, \d+ maybe)?(?:, \d+ (?:hasn’t|haven’t) answered)?\. Plan on )?(?<count>\d+) coming[^\n]*`]:
    () => ({ on: true }),
  [String.raw`(?:Are you coming|Members, can you come on the new date|Can you come on ${OLD_DAY})\?|The theme: [^.]+\.|Note \d+`]:
    () => ({}),
}

/** And these are news, which must tell her something. */
const NEWS = {
  [String.raw`Test Bunco on ${OLD_DAY} is cancelled\. Sorry!`]: () => ({ on: false, postponed: false }),
  [String.raw`Test Bunco on ${OLD_DAY} is postponed\. We’ll let you know the new date\.`]: () => ({
    on: false,
    postponed: true,
  }),
  [String.raw`Test Bunco is on after all: ${IN_FULL}\.`]: () => ({ on: true }),
  [String.raw`Test Bunco has moved from ${OLD_DAY} to ${WHEN}\.`]: () => ({ on: true }),
  [String.raw`${DAY} now starts at (?<time>[\d:]+ [ap]m), not [\d:]+ [ap]m\.`]: () => ({}),
  [String.raw`${DAY} is now at (?<host>\w+)’s(?:, not \w+’s)?\.`]: () => ({}),
  [String.raw`You’re now hosting ${DAY}(?:, in place of \w+)?\.`]: (_, me) => ({ host: me }),
  [String.raw`(?:\w+ is|You’re) no longer hosting ${DAY}\. (?:It needs a hostess|Can you take it\? The first to tap .I.ll host. has it)\.`]:
    () => ({ host: null }),
  [String.raw`The address is ${PLACE}\.`]: () => ({}),
  [String.raw`${DAY} is at ${PLACE}(?:, not \d+ \w+ St)?\.`]: () => ({}),
  [String.raw`${DAY} is no longer at the place that you were given\.`]: () => ({ place: null }),
  [String.raw`The address or the directions for ${DAY} have changed\.`]: () => ({ place: undefined }),
  [String.raw`(?:${ONLY}, t|T)hank you for offering to play on ${OLD_DAY}\. [\w ’]+, so you’re off the hook!`]:
    () => ({ hasSeat: false, letGo: true }),
  [String.raw`(?:(?:${ONLY}, t|T)hank you! We no longer need a sub|You’re no longer expected) on ${OLD_DAY}\.(?: That night has moved to ${DAY}\.)?`]:
    () => ({
      hasSeat: false,
      letGo: true,
    }),
  [String.raw`(?<sub>\w+) is playing for you on ${DAY}\.`]: () => ({}),
  [String.raw`\w+ is no longer (?:your sub|playing for you on ${DAY}(?:, so your seat is open again)?)\.`]:
    () => ({ sub: null }),
  [String.raw`${NAMES} is playing(?: for (?<member>\w+))? on ${DAY}\.`]: ({ names, member = '' }) => ({
    subs: each(names, member),
  }),
  [String.raw`${NAMES} is no longer playing(?: for \w+)? on ${DAY}\.`]: ({ names }) => ({
    subs: each(names, undefined),
  }),
  [String.raw`${NAMES} can’t come on ${DAY}\.`]: ({ names }) => ({ away: each(names, true) }),
  [String.raw`${NAMES} can come on ${DAY} after all\.`]: ({ names }) => ({ away: each(names, undefined) }),
  [String.raw`\w+ is (?:no longer a member, and isn’t|now a member, and is) expected on ${DAY}\.`]:
    () => ({}),
  [String.raw`That makes (?<count>\d+) down to come(?: on ${DAY})?\.`]: () => ({}),
}

/** Nothing in these bears on a night to come. */
const BESIDE_THE_POINT =
  /Thank you for hosting|Please enter the cards|Please phone|would like to swap|can’t swap|Has it arrived|This is your own link|waiting to be let in/

const SENTENCES = [REMINDERS, NEWS].flatMap((table) =>
  Object.entries(table).map(([words, claims]) => ({
    words: new RegExp(`^(?:${words})`),
    claims,
    isNews: table === NEWS,
  })),
)

/** Without its link, and without what a text adds. */
const plainly = (message) =>
  message.replace(/\s*http\S+|^Test Bunco: | Reply 1 for yes or 2 for no\./g, '').replaceAll("'", '’')

/** The message as claims, each `about` a day. A sentence that she could not follow is a failure. */
export function claimsIn(message, me) {
  const claims = []
  let [rest, about] = [BESIDE_THE_POINT.test(plainly(message)) ? '' : plainly(message), undefined]
  while ((rest = rest.trim())) {
    const sentence = SENTENCES.find(({ words }) => words.test(rest))
    if (!sentence) throw new Error(`${me} cannot follow “${rest}”`)
    const { 0: words, groups = {} } = rest.match(sentence.words)
    rest = rest.slice(words.length)
    const { was, only = me, day, time, host, place, sub, count } = groups
    about = was ?? day ?? about
    const named = Object.entries({ day, time, host, place, sub, count }).filter(
      ([, value]) => value !== undefined,
    )
    const facts = { ...Object.fromEntries(named), ...sentence.claims(groups, me) }
    if (me in each(only, true) && Object.keys(facts).length > 0)
      claims.push({ about, facts, isNews: sentence.isNews })
  }
  return claims
}

/** A new hostess means a new house, and a new day means that the seats are not what they were. */
export function believing(belief, { subs, away, letGo, ...facts }) {
  if (letGo) return undefined
  const isElsewhere = 'host' in facts && belief?.host !== undefined && facts.host !== belief.host
  return {
    ...belief,
    ...(isElsewhere && { place: undefined, subs: undefined, away: undefined, counted: undefined }),
    ...facts,
    ...(subs && { subs: { ...belief?.subs, ...subs } }),
    ...(away && { away: { ...belief?.away, ...away } }),
  }
}
