#!/usr/bin/env bash
# Solves two four-man endings of Bulldog on two threads, one with a joker, and prints what each took. Needs GNU time.
# GAMBETA names the executable.
set -euo pipefail
gambeta=${GAMBETA:-$(dirname "${BASH_SOURCE[0]}")/../build/gambeta}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

echo "| ending | seconds | peak memory | file |"
echo "|---|---|---|---|"
for ending in KQvKG KQvKJ; do
  command time -o "$folder/used" -f '%e %M' \
    "$gambeta" tables "$ending" --variant bulldog -o Threads=2 -o "TablePath=$folder" >/dev/null
  read -r seconds kilobytes <"$folder/used"
  echo "| $ending | $seconds | $((kilobytes / 1024)) MB | $(($(wc -c <"$folder/bulldog/$ending.table") / 1000)) KB |"
done
