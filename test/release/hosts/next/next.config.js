// Its check for upgrades would go online.
export default { agentRules: false, experimental: { agentUpgrade: false } };
