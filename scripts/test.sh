#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test. Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages "${test_packages[@]}"
install_node_tools tests/browser
configure build -DGAMBETA_TESTS=ON -DGAMBETA_QUICK_BUILD=ON "$@"
build build
ctest --test-dir build --parallel "$jobs" --output-on-failure --no-tests=error
npm --prefix tests/browser test
