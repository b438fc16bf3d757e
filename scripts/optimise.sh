#!/usr/bin/env bash
# Builds build/gambeta with GCC's profile-guided optimisation. It plays the same. Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# A compiler cache may rewrite the paths by which the two stages recognise a function.
export CCACHE_DISABLE=1
# A later build must not meet a profile of other sources.
trap 'configure build -DGAMBETA_PROFILE=' EXIT

configure build -DGAMBETA_PROFILE=generate "$@"
find build -name '*.gcda' -delete
build build gambeta
build/gambeta bench --nodes 100000 >/dev/null
for variant in bulldog bulldog10 chess witch; do build/gambeta perft --variant "$variant" --depth 4 &>/dev/null; done
for variant in football football8; do build/gambeta perft --variant "$variant" --depth 3 &>/dev/null; done
configure build -DGAMBETA_PROFILE=use
build build gambeta
