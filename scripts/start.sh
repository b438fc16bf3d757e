#!/usr/bin/env bash
# Installs what is missing, builds build/gambeta, shows it playing and opens its board. Arguments go to `gambeta serve`.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

configure build -DGAMBETA_TESTS=OFF
build build gambeta

printf '\nGambeta thinks for a second about the first move of Bulldog chess:\n\n'
printf 'd\ngo movetime 1000\n' | build/gambeta --variant bulldog
printf '\nNow it is your turn.\n'
exec build/gambeta serve "$@"
