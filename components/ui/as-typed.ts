/** For a key or an address, which a phone must not correct. */
export const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false }
