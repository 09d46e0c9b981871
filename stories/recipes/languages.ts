import { zhCN } from 'react-maze-kit';
import { de } from 'react-maze-kit/locales/de';
import { en } from 'react-maze-kit/locales/en';
import { es } from 'react-maze-kit/locales/es';
import { fr } from 'react-maze-kit/locales/fr';
import { ja } from 'react-maze-kit/locales/ja';
import { ptBR } from 'react-maze-kit/locales/pt-BR';

/** Each language by its tag, with the name that it has for itself. */
export const LANGUAGES = {
  de: { name: 'Deutsch', labels: de },
  en: { name: 'English', labels: en },
  es: { name: 'Español', labels: es },
  fr: { name: 'Français', labels: fr },
  'pt-BR': { name: 'Português', labels: ptBR },
  ja: { name: '日本語', labels: ja },
  'zh-CN': { name: '简体中文', labels: zhCN },
};

export type Language = keyof typeof LANGUAGES;
