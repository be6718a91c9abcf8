#!/bin/sh
# Installs the locked dependencies and builds, which `npm ci` does through the prepare script.
set -eu
cd "$(dirname "$0")/.."
npm ci --include=dev --no-audit --no-fund
