// Builds the package when npm installs it from git or packs it.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} command */
const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, npm_config_global: 'false' } });

// For `npm install --global GIT_URL`, npm prepares its temporary clone with a global install
// too. That leaves out the build tools, and links the clone to where the package is to go.
if (!existsSync('node_modules/vite')) {
  const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isTemporaryClone = /git-clone[^/\\]*$/.test(process.cwd());
  if (isTemporaryClone && existsSync(target) && realpathSync(target) === realpathSync('.')) {
    rmSync(target);
    mkdirSync(target);
  }
  run('npm ci --ignore-scripts --include=dev');
}
run('npm run build');
