import { useSyncExternalStore } from 'react'

const neverChanges = () => (): void => {}

/** Something only the browser knows. The server's value stands in until the page's scripts have taken over. */
export function useBrowserValue<T>(read: () => T, onServer: T): T {
  return useSyncExternalStore(neverChanges, read, () => onServer)
}

export function useHydrated(): boolean {
  return useBrowserValue(() => true, false)
}

/** Opened from its icon, with no address bar and no back or reload button. */
export function useOnHomeScreen(): boolean {
  return useBrowserValue(
    () =>
      ('standalone' in navigator && navigator.standalone === true) ||
      matchMedia('(display-mode: standalone)').matches,
    false,
  )
}

/** Only Apple's browsers have `standalone`. */
export function useOnIphoneHomeScreen(): boolean {
  return useOnHomeScreen() && 'standalone' in navigator
}
