export default {
  agentRules: false,
  experimental: {
    optimizePackageImports: ['react-maze-kit'],
    // Its check for upgrades would go online.
    agentUpgrade: false,
  },
};
