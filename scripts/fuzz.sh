#!/usr/bin/env bash
# Fuzzes the parsers side by side under the address and undefined-behaviour sanitizers.
# Usage: scripts/fuzz.sh [SECONDS [TARGET...]]. The targets are the folders in tests/fuzz/seeds.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls tests/fuzz/seeds)

install_packages clang libclang-rt-dev catch2
configure build-fuzz -DCMAKE_CXX_COMPILER=clang++ -DGAMBETA_FUZZ=ON -DGAMBETA_QUICK_BUILD=ON -DGAMBETA_SANITIZE=address,undefined \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only'
build build-fuzz fuzzer

declare -A runs
for target in "${targets[@]}"; do
  mkdir -p "build-fuzz/corpus/$target"
  GAMBETA_FUZZ_TARGET=$target build-fuzz/tests/fuzz/fuzzer -max_total_time="$seconds" -max_len=2000 -timeout=120 \
    -artifact_prefix="build-fuzz/$target-" "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target" \
    2>"build-fuzz/$target.log" &
  runs[$target]=$!
done

status=0
for target in "${targets[@]}"; do
  wait "${runs[$target]}" || status=1
  echo "$target: $(grep -E '^Done|Test unit written' "build-fuzz/$target.log" || echo "see build-fuzz/$target.log")"
done
exit "$status"
