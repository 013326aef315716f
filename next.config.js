/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // The development server would print every address, and links are secrets.
  logging: false,
  // `npm run check` has the types checked; doing it again would slow everyone's first start.
  typescript: { ignoreBuildErrors: true },
  // Left on, this makes a network call even with telemetry off.
  experimental: { agentUpgrade: false },
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        // Keeps personal links out of referrers. `no-referrer` would break forms sent before hydration.
        { key: 'Referrer-Policy', value: 'strict-origin' },
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'X-Frame-Options', value: 'DENY' },
      ],
    },
  ],
}

export default config
