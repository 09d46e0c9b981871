import type { ReactNode } from 'react';
import 'react-maze-kit/styles.css';

export const metadata = { icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
