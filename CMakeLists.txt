cmake_minimum_required(VERSION 3.22)
project(gambeta VERSION 1.0.0 DESCRIPTION "An engine for Bulldog chess, football chess and chess" LANGUAGES CXX)

option(GAMBETA_TESTS "Build the tests" ON)
option(GAMBETA_WERROR "Treat compiler warnings as errors" OFF)
option(GAMBETA_ASSERTIONS "Keep assertions in an optimised build" OFF)
option(GAMBETA_QUICK_BUILD "Compile the tests and sanitizer builds sooner, with precompiled headers" OFF)
option(GAMBETA_PYTHON "Build the Python package's module; pyproject.toml sets it" OFF)
option(GAMBETA_FUZZ "Build the libFuzzer program; needs Clang and GAMBETA_SANITIZE" OFF)
set(GAMBETA_PROFILE "" CACHE STRING "A stage of GCC's profile-guided optimisation: generate or use")
set(GAMBETA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/layers.cmake)
include(cmake/embed.cmake)

if(EMSCRIPTEN)
  include(cmake/webassembly.cmake)
  return()
endif()

if(GAMBETA_PYTHON)
  include(cmake/python.cmake)
endif()
include(cmake/dependencies.cmake)

add_executable(gambeta engine/main.cpp)
if(WIN32)
  enable_language(RC)
  target_sources(gambeta PRIVATE engine/system/manifest.rc)
  set_source_files_properties(engine/system/manifest.rc PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
endif()

add_subdirectory(messages)
add_subdirectory(variants)
add_subdirectory(search)
add_subdirectory(engine)
add_subdirectory(bench)

include(cmake/install.cmake)

if(GAMBETA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(GAMBETA_QUICK_BUILD)
  include(cmake/quick_build.cmake)
endif()
