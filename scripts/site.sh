#!/usr/bin/env bash
# Builds build/site: the page and the JavaScript library, with the engine inside them as WebAssembly.
# Arguments go to CMake.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

site=build/site
tools=${EMSCRIPTEN_PREFIX:-$PWD/build-wasm/tools}

if [[ ! -x $tools/bin/emcmake ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "Emscripten 4 comes from conda-forge, by micromamba, which is missing. See docs/library.md." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$tools" --channel conda-forge emscripten=4.0.9
fi
export PATH=$tools/bin:$PATH
configure build-wasm --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" "$@"
build build-wasm gambeta_wasm

rm -rf "$site"
mkdir -p "$site/networks"
cp -R web/page/. web/site/transport.js engine/art/pieces engine/book/books web/library/{gambeta.js,gambeta.d.ts,engine} LICENSE "$site"
rm "$site"/engine/*.d.ts
cp build-wasm/{core.js,core.wasm,networks.js} "$site/engine"
cp build-wasm/package.json "$site"
sed "s|@ENGINE_BYTES@|$(wc -c <build-wasm/core.wasm)|" web/site/downloads.js >"$site/downloads.js"
find variants/games -name '*.network' -exec cp {} "$site/networks" \;

# A static host sends no content policy, so the page states its own.
policy="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"
sed "s|<title>|<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\" /><title>|" web/page/index.html >"$site/index.html"

# The digest changes the service worker whenever any file changes, which is how a browser learns of a new release.
digest=$(cd "$site" && find . -type f | sort | xargs cat | cksum | cut -d ' ' -f 1)
files=$(cd "$site" && find . -type f \( -name '*.js' -o -name '*.css' -o -name '*.svg' -o -name '*.wasm' -o -name '*.html' \
  -o -name '*.ini' -o -name '*.book' \) | sort | sed "s/.*/'&',/" | tr -d '\n')
sed "s|@DIGEST@|$digest|; s|'@FILES@'|$files|" web/site/service-worker.js >"$site/service-worker.js"
echo "The site is in $site."
