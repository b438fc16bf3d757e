#!/usr/bin/env bash
# Builds a .deb and a .tar.gz in build/packages. Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages dpkg-dev file
configure build -DGAMBETA_TESTS=OFF "$@"
build build gambeta
cpack --config build/CPackConfig.cmake -B build/packages
