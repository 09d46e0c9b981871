import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// Any warning fails its test. A test that expects one reads it and clears it.
beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});

afterEach(() => {
  cleanup();
  const warnings = [...console.error.mock.calls, ...console.warn.mock.calls];
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  localStorage.clear();
  expect(warnings).toEqual([]);
});
