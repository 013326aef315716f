import fs from 'node:fs'
import { createRequire } from 'node:module'

const { encodeReply } = createRequire(import.meta.url)(
  'next/dist/compiled/react-server-dom-turbopack/client.node',
)

/** An action that refreshes its page answers with that page's status. */
const OPEN_TO_ALL = 'app/sign-in/page'

/** Every server action in the build, by name. */
export function builtActions(root = '.') {
  const { node } = JSON.parse(fs.readFileSync(`${root}/.next/server/server-reference-manifest.json`, 'utf8'))
  return Object.fromEntries(
    Object.entries(node).map(([id, { exportedName, workers }]) => [
      exportedName,
      {
        id,
        page: (OPEN_TO_ALL in workers ? OPEN_TO_ALL : Object.keys(workers)[0]).replace(/^app|\/page$/g, ''),
      },
    ]),
  )
}

/** The request that a page's scripts would make of a form. */
async function encodeAction(name, fields) {
  const { id, page } = builtActions()[name]
  const form = new FormData()
  for (const [field, value] of Object.entries(fields)) form.set(field, value)
  const path = page.replace(/\[(\w+)\]/g, (_, param) => fields[param] || 'none')
  return { id, path, body: await encodeReply([null, form]) }
}

/** `said` is the action's answer, or where it sent her. A question that it asks first is answered with yes. */
export async function callAction(url, name, fields, headers = {}) {
  const request = await encodeAction(name, fields)
  const response = await fetch(url + request.path, {
    method: 'POST',
    redirect: 'manual',
    headers: { ...headers, origin: url, 'next-action': request.id },
    body: request.body,
  })
  const body = await response.text()
  const asked = /^question=(\w+)/m.exec(response.headers.getSetCookie().join('\n'))
  if (asked) {
    const answered = await callAction(url, 'goAhead', { questionId: asked[1] }, headers)
    return { ...answered, body: body + answered.body }
  }
  const { ok, message, errors } = JSON.parse(/^\w+:(\{"ok":.*)$/m.exec(body)?.[1] ?? '{}')
  const said =
    ok === undefined
      ? `to ${response.headers.get('x-action-redirect') ?? response.status}`
      : (message ?? Object.values(errors ?? ['done']).join())
  return {
    body,
    said,
    ok: ok ?? true,
    cookie: response.headers
      .getSetCookie()
      .find((each) => /^(demo-)?head-table=/.test(each))
      ?.split(';')[0],
  }
}
