#!/usr/bin/env bash
# Runs clang-tidy on the sources of one folder, with the compile commands in build-tidy.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

# Only cross-compilers have the headers for Windows and for WebAssembly.
mapfile -t files < <(git ls-files ":(glob)$1/*.cpp" | grep -Ev '_(windows|wasm)\.cpp$')
((${#files[@]} > 0)) || exit 0
tidy=(build-tidy/tools/bin/clang-tidy -p build-tidy --quiet --extra-arg=-Wno-unknown-warning-option)

# Nearly all the time goes on the standard headers, so the folder is first checked as one unit. If that fails, be it for
# a finding or because two files use the same private name, each file gets its own verdict.
together=("--extra-arg=-I$PWD" "--extra-arg=-I$PWD/build-tidy/$1")
for file in "${files[@]:1}"; do together+=("--extra-arg=-include$PWD/$file"); done
"${tidy[@]}" "${together[@]}" "${files[0]}" &>/dev/null && exit
echo "$1: checking file by file"
"${tidy[@]}" "${files[@]}" 2>/dev/null
