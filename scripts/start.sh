#!/usr/bin/env bash
# Installs what is missing, builds build/gambeta and shows it playing.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

configure build -DGAMBETA_TESTS=OFF
build build gambeta

for variant in bulldog football; do
  printf '\nGambeta thinks for a second about the first move of %s:\n' "$variant"
  printf 'd\ngo movetime 1000\n' | build/gambeta --variant "$variant"
done
