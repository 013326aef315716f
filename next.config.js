/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // The development server would print every address, and links are secrets.
  logging: false,
  // `npm run check` has the types checked; doing it again would slow everyone's first start.
  typescript: { ignoreBuildErrors: true },
  // Head counts that have been sent lead to the list of who is playing by this address.
  redirects: async () => [
    {
      source: '/groups/:groupId/nights/:nightId/answers',
      destination: '/groups/:groupId/nights/:nightId/players',
      permanent: true,
    },
  ],
  experimental: {
    // Left on, this makes a network call even with telemetry off.
    agentUpgrade: false,
    // Loading every route at the start costs a second, and memory for pages that nobody may open.
    preloadEntriesOnStart: false,
    // An installed package cannot write to its own folder.
    isrFlushToDisk: false,
  },
}

export default config
