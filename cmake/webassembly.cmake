# Under Emscripten only the JSON routes and what they need are built. scripts/site.sh makes a site of the result.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128)
# A call costs more here than in native code.
list(APPEND hot_options -mllvm=-inline-threshold=1000)

# Both libraries are used as headers alone, so the host's serve. The links keep its other headers out of sight.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp)
  get_filename_component(library ${header} DIRECTORY)
  find_path(${library}_HEADERS ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_HEADERS}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(library IN ITEMS fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv Threads::Threads)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

foreach(layer IN ITEMS messages variants search engine/analysis engine/api engine/art engine/book engine/core
    engine/diagram engine/encoding engine/records engine/frontends/wasm)
  add_subdirectory(${layer})
endforeach()

file(GLOB networks CONFIGURE_DEPENDS variants/games/networks/*.network)
list(TRANSFORM networks REPLACE ".*/(.*)\\.network" "'\\1'")
list(JOIN networks ", " networks)
file(CONFIGURE OUTPUT networks.js CONTENT "export default [@networks@];\n" @ONLY)
configure_file(web/library/manifest.json package.json @ONLY)
