// `next dev` asks online for its latest version, has no setting against that, and copes with a failure.
const { fetch } = globalThis;
globalThis.fetch = async (resource, options) => {
  const { protocol, hostname } = new URL(resource.url ?? resource);
  if (protocol.startsWith('http') && hostname !== '127.0.0.1')
    throw new Error('Tests stay offline.');
  return fetch(resource, options);
};
