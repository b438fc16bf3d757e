# System packages come first. Where one is missing, its release is fetched from its makers.
include(FetchContent)

# `name` is also the library's target. It is added by hand, so that our warnings and our packages leave it out.
# A fourth argument names the folder that has its CMakeLists.txt.
function(gambeta_fetch name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR source BINARY_DIR binary)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(CMAKE_UNITY_BUILD OFF)
  string(APPEND CMAKE_CXX_FLAGS " -w")
  add_subdirectory(${source}/${ARGN} ${binary} EXCLUDE_FROM_ALL)
  set_property(TARGET ${name} PROPERTY
    INTERFACE_SYSTEM_INCLUDE_DIRECTORIES $<TARGET_PROPERTY:${name},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

find_package(Threads REQUIRED)

# iconv is part of the C library, except on Windows.
if(WIN32)
  find_package(Iconv QUIET)
else()
  find_package(Iconv REQUIRED)
endif()
if(NOT Iconv_FOUND)
  enable_language(C)
  FetchContent_Declare(win_iconv GIT_REPOSITORY https://github.com/win-iconv/win-iconv.git GIT_TAG v0.0.8
    GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(win_iconv)
  add_library(win_iconv STATIC ${win_iconv_SOURCE_DIR}/win_iconv.c)
  target_compile_options(win_iconv PRIVATE -w)
  target_compile_definitions(win_iconv PUBLIC WINICONV_CONST=)
  target_include_directories(win_iconv SYSTEM PUBLIC ${win_iconv_SOURCE_DIR})
  add_library(Iconv::Iconv ALIAS win_iconv)
endif()

find_package(fmt 9 QUIET)
if(NOT fmt_FOUND)
  gambeta_fetch(fmt fmtlib/fmt 9.1.0)
endif()

find_package(cxxopts 3 QUIET)
if(NOT cxxopts_FOUND)
  gambeta_fetch(cxxopts jarro2783/cxxopts v3.1.1)
endif()

find_package(nlohmann_json 3.11 QUIET)
if(NOT nlohmann_json_FOUND)
  gambeta_fetch(nlohmann_json nlohmann/json v3.11.2)
endif()

# Debian builds cpp-httplib as a shared library, whose flags only pkg-config knows.
find_package(PkgConfig QUIET)
find_package(httplib QUIET)
if(NOT httplib_FOUND AND PkgConfig_FOUND)
  pkg_check_modules(cpp_httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
endif()
if(cpp_httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::cpp_httplib)
elseif(NOT httplib_FOUND)
  foreach(extra IN ITEMS OPENSSL ZLIB BROTLI)
    set(HTTPLIB_USE_${extra}_IF_AVAILABLE OFF CACHE BOOL "The board is served on loopback only")
  endforeach()
  gambeta_fetch(httplib yhirose/cpp-httplib v0.11.4)
endif()

if(GAMBETA_TESTS)
  find_package(Catch2 2.13 QUIET)
  if(NOT Catch2_FOUND)
    set(CATCH_BUILD_STATIC_LIBRARY ON CACHE BOOL "Build Catch2's main once")
    gambeta_fetch(Catch2 catchorg/Catch2 v2.13.10)
  endif()
endif()
