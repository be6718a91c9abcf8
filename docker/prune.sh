#!/bin/sh
# After build.sh: fills a new folder with what the server needs to run. It takes node_modules away from here.
set -eu
mkdir "${1:?Usage: prune.sh NEW-FOLDER}"
app=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

npm pack --ignore-scripts --silent --pack-destination "$app"
tar -xzf "$app"/*.tgz -C "$app" --strip-components=1
rm "$app"/*.tgz
chmod +x "$app/dist/server/main.js"
mkdir "$app/docker"
cp docker/health.js "$app/docker/"

npm prune --omit=dev --ignore-scripts --no-audit --no-fund
mv node_modules "$app/"
cd "$app"

# minecraft-data describes every version of both editions, and the server reads one folder of it.
version=$(node --input-type=module -e "console.log((await import('./dist/data/game-data.js')).GAME_VERSION)")
tables=node_modules/minecraft-data/minecraft-data/data
find "$tables" -mindepth 1 -maxdepth 1 ! -name pc -exec rm -r {} +
find "$tables/pc" -mindepth 1 -maxdepth 1 ! -name "$version" -exec rm -r {} +

# SQLite's source, and what compiling it leaves behind.
sqlite=node_modules/better-sqlite3
rm -r "$sqlite/deps" "$sqlite/src"
find "$sqlite/build" ! -type d ! -path '*/Release/better_sqlite3.node' -delete
