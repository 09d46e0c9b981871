export default { resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } } };
