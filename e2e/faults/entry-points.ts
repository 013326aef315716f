// Who may open each page and route and send each form. The access test fails on an entry point with no row here.
//
//   O organizer   H hostess       K member who keeps score   M member
//   S seated sub  U unseated sub  R sub by a request's link  Q in the room by QR code, as the hostess
//
// M came in by the group's link. Nobody else may: not a stranger, a retired player, a replaced link, a phone that is
// waiting to be let in, another group's organizer (o), or whoever runs the site (x).

import { createECDH } from 'node:crypto'

const ANYONE = '*'
/** Any account, in whatever group. */
const ACCOUNTS = 'Oox'
export const OPERATOR = 'x'
const [ALL, MEMBERS, AT_NIGHT, INVITED, RECORDS, RUNS] = [
  'OHKMSURQ',
  'OHKM',
  'OHKMSRQ',
  'OHKMSR',
  'OHK',
  'OH',
]

const rows = (prefix, byWho) =>
  Object.fromEntries(
    byWho.flatMap(([who, paths]) =>
      paths.split(' ').map((path) => [`${prefix}/${path}`.replace(/(.)\/$/, '$1'), who]),
    ),
  )

export const READS = {
  ...rows('', [
    [
      ANYONE,
      ' sign-in help help/[page] help/screenshots/[file] help/too-many-tries help/suspended question privacy texts sample api/health groups',
    ],
    // These show only what their link allows, and the journeys try each with a dead one.
    [
      ANYONE,
      'join/[token] welcome/[token] reset/[token] room/[token] sub/[token] stop-mail/[token] calendar/[token] standings/[token] standings/[token]/picture',
    ],
    [
      ANYONE,
      'hello/[token] night/[token] night/[token]/picture swap/[token] months/[token] stop-mail/[token]/now confirm/[token] fundraiser/[token]',
    ],
    [ANYONE, 'welcome/[token]/restore welcome/[token]/back'],
    [ACCOUNTS, 'account groups/new groups/restore'],
    [OPERATOR, 'site site/groups site/recovery-sheet api/backup'],
    ['', 'demo sign-up'],
    [ALL, 'api/groups/[groupId]/state'],
    [
      AT_NIGHT,
      'screen/[groupId]/[nightId] api/groups/[groupId]/nights/[nightId]/live api/groups/[groupId]/nights/[nightId]/changes',
    ],
  ]),
  ...rows('/groups/[groupId]', [
    [ALL, ' more nights you'],
    [
      MEMBERS,
      'collections/[collectionId] fridge hall hosting kitty players players/[playerId] rules seasons/[seasonId] standings standings/race',
    ],
    ['HKMSU', 'reminders'],
    ['OHKMSU', 'paying'],
    ['HKM', 'players/me'],
    ['OM', 'hosting/[playerId]'],
    [
      'O',
      'collections export export/[file] history import links links/[playerId] mail nights/new nights/plan nights/replan organizers players/add players/[playerId]/edit players/[playerId]/merge public rules/play rules/prizes seasons settings start',
    ],
  ]),
  ...rows('/groups/[groupId]/nights/[nightId]', [
    [AT_NIGHT, ' play prizes recap room rules'],
    ['HKMSRQ', 'my-card'],
    [INVITED, 'calendar kit tell'],
    [MEMBERS, 'door history money photo sub'],
    [RECORDS, 'cards players raffle tables winners'],
    [RUNS, 'edit fundraiser guests hand-over postpone ready rules/play rules/prizes swap write'],
  ]),
}

/** Only Twilio's signature opens these, and the tests of texts try a forged one. */
export const WEBHOOKS = ['/api/texts', '/api/texts/report']

const IMPORT = new FormData()
IMPORT.set('options', '{"kind": "people"}')
IMPORT.set('file', 'Una')

/** `me` is the sender's own player. */
export const POSTS = {
  '/api/session': [ANYONE, () => ''],
  '/api/push': [ANYONE, () => JSON.stringify({ was: BROWSER })],
  '/api/push/check': [ANYONE, () => JSON.stringify(BROWSER)],
  '/api/push/arrived': [ANYONE, () => JSON.stringify({ tag: 'a' })],
  '/api/archive': [ACCOUNTS, () => '{}'],
  '/api/backup': [OPERATOR, () => '{}'],
  '/welcome/[token]/backup': [ANYONE, () => '{}'],
  '/api/groups/[groupId]/import': ['O', () => IMPORT],
  '/api/groups/[groupId]/nights/[nightId]/photo': [MEMBERS, () => 'not a photo'],
  '/api/groups/[groupId]/nights/[nightId]/marks': [
    'HKMSRQ',
    ({ me }) =>
      JSON.stringify({ playerId: me, operations: [{ id: 'a', kind: 'mark', round: 1, mark: 'W' }] }),
  ],
  '/api/groups/[groupId]/nights/[nightId]/play': [
    AT_NIGHT,
    () => JSON.stringify({ operations: [{ id: 'a', round: 1, table: 1, kind: 'result', winner: 0 }] }),
  ],
}

const BROWSER = {
  endpoint: 'https://web.push.apple.com/a',
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: 'a'.repeat(22),
}
/** `fetch` refuses this port without connecting. */
const BUCKET = 'bucket.address=http://127.0.0.1:1/bunco&bucket.accessKeyId=x&bucket.secretAccessKey=x'
const NIGHT = 'date=2098-01-01&time=19:00&hostessId=$Cat&coHostessIds.$Dot=on&where=home&cover=&kind=game'
const PRIZES = 'buyIn=5&ties=split&unit=1'
const RULES =
  'rounds=6&targets=1&buncoPoints=21&babyPoints=5&bellPoints=21&atBell=stop&traveler=bunco&ghostBunco=nobody&rotation=ladder&tableNaming=numbered'

/** Each form has a valid set of fields, as a query string. `$name` is an id in the group, and every form also gets `groupId`. */
export const ACTIONS = [
  [
    ANYONE,
    {
      signIn: 'email=a@example.com&password=x',
      signOut: '',
      enterSetUpCode: 'code=x',
      enterResetCode: 'code=x',
      restoreSiteFromBucket: `token=x&key=x&${BUCKET}`,
      restoreSiteFromFolder: 'token=x&name=x',
      confirmAddress: 'token=x',
      refreshPage: '',
      refreshEveryPage: '',
      goAhead: 'questionId=x',
      openPersonalLink: 'token=x',
      openPastedLink: 'link=x',
      pickMyName: 'token=x&playerId=x',
      askToJoin: 'token=x&name=Una',
      askToComeIn: 'name=Una',
      giveBackMyName: '',
      askInByInvitation: 'token=x&as=x',
      answerInvitation: 'token=x&as=x&coming=true',
      saveNoteByInvitation: 'token=x&as=x&note=Late',
      hostByInvitation: 'token=x&as=x',
      askSubsByInvitation: 'token=x&as=x',
      nameSubByInvitation: 'token=x&as=x&nightId=x&name=Una',
      backOutByInvitation: 'token=x&as=x',
      answerTransferByLink: 'token=x&kind=buy-in&playerId=x&amount=1&step=paid',
      answerSwapByLink: 'token=x&answer=accept',
      saveWishesByLink: 'token=x&playerId=x',
      enterRoom: 'token=x',
      takePlaces: 'token=x&name=Una&phone=3125550199&size=1',
      giveUpPlaces: 'token=x&party=x',
      stopMail: 'token=x',
      mailMeMyLink: 'email=a@example.com',
      answerSubRequest: 'token=x&requestId=x&name=Una&yes=true',
      resetForgottenPassword: 'token=x&password=long+enough',
      signUp: 'name=Una&email=a@example.com&password=long+enough',
    },
  ],
  ['', { enterDemo: 'role=organizer' }],
  [
    ACCOUNTS,
    {
      joinAsOrganizer: 'invitation=x',
      saveAccount: 'name=Una&email=una@example.com',
      changePassword: 'currentPassword=x&password=long+enough',
      mailConfirmation: '',
      deleteMyAccount: 'currentPassword=x',
      startGroup: 'name=New&timeZone=UTC',
    },
  ],
  [
    'O',
    {
      saveGroup: 'name=New&timeZone=UTC&currency=USD',
      deleteThisGroup: 'name=Test+Bunco',
      sayWhoIAm: 'playerId=$Cat',
      inviteOrganizer: 'name=Una',
      withdrawOrganizerLink: 'invitationId=$invitation',
      removeOrganizer: 'accountId=$account',
      addPlayers: 'people=Una&role=sub',
      savePlayer: 'playerId=$Cat&name=Kit&role=member',
      retirePlayer: 'playerId=$Cat',
      replacePlayer: 'playerId=$Cat&subId=$Yan',
      bringBackPlayer: 'playerId=$Cat',
      replacePersonalLink: 'playerId=$Cat',
      makeMember: 'playerId=$Zoe',
      mailPersonalLinks: '',
      saveNoticePlan: 'subs=in-order&days.invite=10',
      askSubSooner: 'playerId=$Yan',
      setJoinLink: 'move=replace',
      signOutWrongPhone: 'phoneId=$phone',
      sayArrivalsAreRight: 'until=2030-01-01T00:00:00Z',
      letInAs: 'phoneId=$newcomer&playerId=$Dot',
      chooseTreasurer: 'playerId=$Cat',
      removeNight: 'nightId=$later',
      changeSeasonPlan: 'nth=1&weekday=1&time=19:00&firstMonth=2097-01&lastMonth=1&months.1=on',
      undoSeasonPlan: '',
      applyPreset: 'preset=cow-a-bunco',
      saveRules: RULES,
      savePrizePlan: PRIZES,
      addNight: NIGHT,
      planSeason: 'nth=1&weekday=1&time=19:00&firstMonth=2097-01&lastMonth=1&months.1=on',
      editRota: 'how=save&time=19:00&nights.new-1.date=2097-03-01&nights.new-1.hostessId=$Cat',
      startWithPlayers: 'people=Wilma',
      startWithStakes: 'preset=cow-a-bunco&stakes=fun',
      startWithKitty: 'amount=40',
      saveSeason: 'seasonId=$season&from=2025-01-01&to=2025-06-30&rankBy=wins&minNights=1&subCards=apart',
      removeSeason: 'seasonId=$season',
      finishSeason: 'seasonId=$season&day=2025-06-01',
      reopenSeason: 'seasonId=$season',
      saveSeasonPrizes: 'seasonId=$season&ties=split',
      decideSeasonPrize: 'seasonId=$season&prizeId=champion&choice=$Ann',
      settleUp: 'seasonId=$season&what=payouts',
      addChampion: 'season=2001&name=Ida',
      removeChampion: 'championId=$champion',
      setPublicLink: 'on=yes',
      savePublicNames: 'names.$Cat=Kitty',
      addKittyEntry: 'amount=1&note=Dice&direction=in',
      undoKittyEntry: 'entryId=$entry',
      startCollection: 'kind=gift&name=Roses&amount=5&collectorId=$Cat&forPlayerId=$Dot',
      addWhatWasSaved: 'collectionId=$share&amount=5&isInKitty=no',
      takeBackImport: 'importId=$import',
      mergeTwoPlayers: 'keptId=$Cat&goneId=$Yan',
      takeBackMerge: 'mergeId=$merge',
      removeFromList: 'playerId=$Yan',
    },
  ],
  [
    OPERATOR,
    {
      suspendGroup: 'id=$group&suspended=true',
      suspendAccount: 'id=$account&suspended=true',
      trustAccount: 'id=$account',
      makeOperator: 'id=$account',
      connectBucket: BUCKET,
      disconnectBucket: '',
      copyToBucketNow: '',
      markSheetPrinted: '',
      sendTestMail: '',
      sendTestText: 'phone=3125550199',
      sendTestPush: `${new URLSearchParams(BROWSER)}`,
    },
  ],
  // M holds this collection's money, and it is for K.
  ['OM', { finishCollection: 'collectionId=$collection' }],
  ['OM', { askSomeoneElse: 'collectionId=$collection&playerId=$Dot' }],
  ['OM', { settleUp: 'collectionId=$collection&what=buy-ins&playerId=$Dot' }],
  ['OM', { addKittyEntry: 'collectionId=$collection&amount=1&note=Roses&direction=out' }],
  ['OM', { recordPartPayment: 'collectionId=$collection&playerId=$Dot&amount=1' }],
  ['OM', { undoKittyEntry: 'collectionId=$collection&entryId=$entry' }],
  ['OM', { saveCollection: 'collectionId=$collection&name=Roses&collectorId=$Cat' }],
  ['OM', { sayGiftIsGiven: 'collectionId=$collection&isGiven=yes' }],
  // H has handed cash to M.
  ['OHM', { handOverCash: 'fromId=$Ann&toId=$Cat&amount=1', undoCashHandOver: 'handOverId=$handOver' }],
  ['HMSU', { answerTransfer: 'collectionId=$collection&kind=buy-in&playerId=$me&amount=1&step=paid' }],
  [MEMBERS, { markAtTheDoor: 'nightId=$gala&playerId=$Cat&move=here', addWalkIn: 'nightId=$gala&name=Una' }],
  [MEMBERS, { settleUp: 'collectionId=$tickets&what=buy-ins&playerId=$Dot' }],
  [MEMBERS, { removePhoto: 'nightId=$night&photoId=$photo' }],
  ['HKM', { saveMyPlace: 'nightId=$gala&wanted=yes' }],
  [
    RUNS,
    {
      saveFundraiser: 'nightId=$gala&name=Us&amount=5&places=8&collectorId=$Cat',
      setSignUpPage: 'nightId=$gala',
      drawAName: 'nightId=$gala&prize=Ham',
      drawAgain: 'nightId=$gala&drawId=$draw',
    },
  ],
  ['OM', { saveHostingWishes: 'playerId=$Cat&excused=on', eraseDetails: 'playerId=$Cat' }],
  [
    'OM',
    {
      sayIAmAway: 'playerId=$Cat&firstMonth=2097-01&lastMonth=2',
      takeBackAbsence: 'playerId=$Cat&absenceId=x',
    },
  ],
  [MEMBERS, { sayIHavePhoned: 'playerId=$Cat&digest=x' }],
  [MEMBERS, { sayWhoHasKit: 'playerId=$Cat', sayItIsSent: 'nightId=$night&about=change&revisions.$later=0' }],
  [
    'HKM',
    {
      saveOwnDetails: 'name=Una',
      rsvp: 'nightId=$night&coming=false',
      saveAnswerNote: 'nightId=$coming&note=Late',
      takeOverNight: 'nightId=$coming',
      keepScore: 'nightId=$night',
      volunteer: 'nightId=$coming&offer=co-host',
    },
  ],
  [
    'HKMSU',
    {
      chooseMail: 'wanted=false',
      chooseTexts: '',
      turnOnPush: `${new URLSearchParams(BROWSER)}`,
      turnOffPush: '',
      makeCalendarAddress: '',
      finishJoining: 'phone=3125550199',

      savePayNames: 'venmo=Una',
      answerTransfer: 'seasonId=$season&kind=prize&playerId=$me&amount=1&step=paid',
    },
  ],
  // Anyone but an organizer is told that a request in another's name has been answered.
  ['OHKMSU', { confirmPhone: 'phoneId=$claim&answer=in' }],
  ['HKMSR', { answerTransfer: 'nightId=$night&kind=buy-in&playerId=$me&amount=1&step=paid' }],
  ['HKMSR', { bringDish: 'nightId=$night&dishId=$dish' }],
  // Only the hostess's own card, though the QR code lets anyone in the room pick her name.
  ['HQ', { saveOwnTotals: 'nightId=$night&cards.$Ann.version=0&cards.$Ann.wins=3' }],
  [
    'HKMSRQ',
    {
      saveOwnTotals: 'nightId=$night&cards.$me.version=0&cards.$me.wins=3',
      markOwnCard: 'nightId=$night&playerId=$me&changes=mark 1 W',
    },
  ],
  [RUNS, { handOverNight: 'nightId=$night&hostessId=$Cat' }],
  ['O', { sayTheyHaveSwapped: 'nightId=$coming&askedNightId=$later' }],
  ['SR', { backOut: 'nightId=$night' }],
  [
    'OHM',
    {
      askSubs: 'nightId=$night&forPlayerId=$Cat&subs.$Yan=on',
      nameSub: 'nightId=$night&forPlayerId=$Cat&playerId=$Yan',
    },
  ],
  [
    RUNS,
    {
      saveNight: `nightId=$night&${NIGHT}`,
      changeNightStatus: 'nightId=$night&move=cancel',
      postponeNight: 'nightId=$coming&date=2098-06-01',
      saveRules: `nightId=$night&${RULES}`,
      savePrizePlan: `nightId=$night&${PRIZES}`,
      changeOneBuyIn: 'nightId=$night&playerId=$Cat&owedById=$Ann',
      replaceInvitationLink: 'nightId=$night',
      replaceRoomCode: 'nightId=$night',
      askForExtras: 'nightId=$night&seats=1&subs.$Yan=on',
      writeToEveryone: 'nightId=$night&text=Hello&to=all',
      takeMessageDown: 'nightId=$night&announcementId=x',
      addDishes: 'nightId=$night&names=Pie',
      removeDish: 'nightId=$night&dishId=$dish',
      proposeSwap: 'nightId=$coming&askedNightId=$later',
      answerSwap: 'nightId=$coming&swapId=$swap&answer=withdraw',
    },
  ],
  [
    RECORDS,
    {
      setAttendance: 'nightId=$night&playerId=$Cat&playing=false',
      addStandIn: 'nightId=$night&playerId=$Yan&forPlayerId=$Cat',
      addGuests: 'nightId=$night&people=Una',
      setTables: 'nightId=$night&tables=1',
      saveSheet: 'nightId=$night&traveler=$Cat&cards.$Cat.version=0&cards.$Cat.wins=3',
      acceptCardAsItIs: 'nightId=$night&playerId=$Cat',
      decidePrize: 'nightId=$night&prizeId=most-wins&choice=$Cat',
      closeNight: 'nightId=$night',
      answerQuestion: 'nightId=$night&question=x&answer=x',
      nameTheWinners: 'nightId=$night&pot=0&winners.most-wins.$Cat=on',
      undoKittyEntry: 'nightId=$night&entryId=$entry',
      drawTheSeats: 'nightId=$night&round=1',
      swapTwoSeats: 'nightId=$night&round=1&one=$Cat&other=$Ann',
      sayWhoIsHere: 'nightId=$night&round=1&playerId=$Cat&left=yes',
      changeRounds: 'nightId=$night&round=1&rounds=3',
      seatLatecomer: 'nightId=$night&round=1&playerId=$Yan',
      switchScoring: 'nightId=$night&onPaper=yes',
      giveTraveler: 'nightId=$night&playerId=$Cat',
      settleUp: 'nightId=$night&what=buy-ins&playerId=$Cat',
      recordPartPayment: 'nightId=$night&playerId=$Cat&amount=1',
    },
  ],
].flatMap(([who, forms]) => Object.entries(forms).map(([name, fields]) => ({ name, who, fields })))
