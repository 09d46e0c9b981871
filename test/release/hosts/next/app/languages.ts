'use client';
export { de } from 'react-maze-kit/locales/de';
export { en } from 'react-maze-kit/locales/en';
export { es } from 'react-maze-kit/locales/es';
export { fr } from 'react-maze-kit/locales/fr';
export { ja } from 'react-maze-kit/locales/ja';
export { ptBR } from 'react-maze-kit/locales/pt-BR';
