import path from 'node:path'

// A site of its own, so that no real one serves it.
const config = {
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: path.resolve(import.meta.dirname, '../..') },
}

export default config
