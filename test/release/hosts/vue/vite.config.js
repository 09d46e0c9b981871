import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.endsWith('-game') || tag === 'daily-maze';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
