#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test. Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages "${test_packages[@]}"
configure build -DGAMBETA_TESTS=ON "$@"
build build
ctest --test-dir build --parallel "$jobs" --output-on-failure --no-tests=error
