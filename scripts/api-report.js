// Compares the built package's public API with the committed reports, or rewrites them with --update.
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const REPORTS = join(ROOT, 'test/package/api-report');
const ENTRIES = {
  'react-maze-kit': 'dist/index.d.ts',
  core: 'dist/core/index.d.ts',
  pdf: 'dist/pdf/index.d.ts',
};

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values;

function extract(name, entry, scratch) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: 'ES2022', module: 'NodeNext', types: [], strict: true },
          files: [entry],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: REPORTS,
        reportTempFolder: scratch,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: {
          default: { logLevel: 'error' },
          // Kept out of the report, where --update would make it pass.
          'ae-forgotten-export': { logLevel: 'error', addToApiReportFile: false },
          // Whatever is exported is public, and a comment is written only where it adds something.
          'ae-missing-release-tag': { logLevel: 'none' },
          'ae-undocumented': { logLevel: 'none' },
        },
      },
    },
  });
  return Extractor.invoke(config, {
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      if (message.logLevel === 'info') message.handled = true;
    },
  }).succeeded;
}

if (!Object.values(ENTRIES).every((entry) => existsSync(join(ROOT, entry)))) {
  console.error('There are no declarations in dist/. Run `npm run build` first.');
  process.exit(1);
}

mkdirSync(REPORTS, { recursive: true });
const scratch = mkdtempSync(join(tmpdir(), 'api-report-'));
try {
  const passed = Object.entries(ENTRIES).map(([name, entry]) =>
    extract(name, join(ROOT, entry), scratch),
  );
  if (passed.includes(false)) {
    console.error(
      'Export every type that the API uses. If a change is meant, record it with `node scripts/api-report.js --update`.',
    );
    process.exitCode = 1;
  } else {
    console.log(update ? 'The API reports are up to date.' : 'The API matches its reports.');
  }
} finally {
  rmSync(scratch, { recursive: true });
}
