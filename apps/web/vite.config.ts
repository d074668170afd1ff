import { defineConfig } from 'vite';

export default defineConfig(({ command }) => ({
  // Built pages find their assets through <base>, wherever the site is mounted.
  base: command === 'build' ? './' : '/',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: ['chrome87', 'firefox78', 'safari14.1'],
  },
}));
