import react from '@vitejs/plugin-react';
import { alias } from '../../../scripts/alias.ts';

export default { plugins: [react()], resolve: { alias }, build: { minify: false } };
