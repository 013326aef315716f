/** The password runs to the last @, unless that one is in an option such as `?name=a@b`. */
const WITH_SIGN_IN = /^([a-z]+:\/\/)([^:?]*):((?:(?!\?[\w.]+=).)*)@(.*)$/i

/** Undefined for text that can only be meant as it stands: a web address would not have it so. */
function unescaped(text: string): string | undefined {
  if (/[/#?]/.test(text)) return undefined
  try {
    return decodeURIComponent(text)
  } catch {
    return undefined
  }
}

const escaped = (text: string): string => encodeURIComponent(unescaped(text) ?? text)

/** A well-formed address, from one whose user and password were pasted in as they are, or were escaped. */
export function serverUrl(typed: string): string {
  return typed
    .trim()
    .replace(
      WITH_SIGN_IN,
      (_, scheme: string, user: string, password: string, server: string) =>
        `${scheme}${escaped(user)}:${escaped(password)}@${server.replaceAll('@', '%40')}`,
    )
}

/** Nothing tells an escaped "pa%23ss" from a password that is spelled so. `%25` is the way to say which. */
export function hasDoubtfulEscape(typed: string): boolean {
  const password = WITH_SIGN_IN.exec(typed.trim())?.[3] ?? ''
  return unescaped(password) !== undefined && /%(?!25)/.test(password)
}
