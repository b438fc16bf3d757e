# GAMBETA_QUICK_BUILD: most of a file's compile time goes on the same few headers, and under a sanitizer on the
# optimiser. So the tests share one precompiled header. Under a sanitizer the front ends share another and go without
# optimisation, which only the rules and the search need.

function(gambeta_share_header owner)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;LIBRARIES;FOLDERS;TARGETS")
  file(CONFIGURE OUTPUT ${owner}.cpp CONTENT "")
  add_library(${owner} OBJECT ${PROJECT_BINARY_DIR}/${owner}.cpp)
  target_link_libraries(${owner} PRIVATE fmt::fmt ${given_LIBRARIES})
  target_compile_options(${owner} PRIVATE -O0)
  target_precompile_headers(${owner} PRIVATE ${given_HEADERS}
    <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <string> <thread> <vector> <fmt/format.h>)
  foreach(folder IN LISTS given_FOLDERS)
    gambeta_targets_under(${PROJECT_SOURCE_DIR}/${folder} "STATIC_LIBRARY|EXECUTABLE" found)
    list(APPEND given_TARGETS ${found})
  endforeach()
  foreach(target IN LISTS given_TARGETS)
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endforeach()
endfunction()

if(GAMBETA_TESTS)
  gambeta_share_header(test_header HEADERS <catch2/catch.hpp> LIBRARIES Catch2::Catch2 FOLDERS tests)
endif()
if(GAMBETA_SANITIZE)
  gambeta_share_header(front_end_header FOLDERS engine bench TARGETS gambeta)
  # The trainer's loop over every weight is the one part of a front end that is too slow without it.
  set_source_files_properties(bench/training/adam.cpp bench/training/trainer.cpp TARGET_DIRECTORY gambeta_training
    PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
