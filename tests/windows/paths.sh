#!/usr/bin/env bash
# Under Wine, a user's name and a path keep their letters, whether or not the ANSI code page has them.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
x86_64-w64-mingw32-windres engine/system/manifest.rc "$scratch/manifest.o"
x86_64-w64-mingw32-g++-posix -std=c++20 -static -I . -o "$scratch/paths.exe" "$scratch/manifest.o" \
  tests/windows/paths_windows.cpp engine/system/{append_file,append_file_windows,folders_windows}.cpp
cd "$scratch"
[[ $(wine cmd /c 'set LOCALAPPDATA=C:\Tomás&& paths.exe Таблицы') == Таблицы ]]
[[ $(<"$WINEPREFIX/drive_c/Tomás/Таблицы/file") == Таблицы ]]
