# Each folder that holds *_test.cpp files becomes one Catch2 program and one CTest test, named after the folder:
# tests/engine/frontends/uci/ is test_engine_frontends_uci. A folder with a CMakeLists.txt of its own looks after itself.

foreach(layer IN ITEMS variants search engine bench)
  gambeta_targets_under(${PROJECT_SOURCE_DIR}/${layer} "(STATIC|INTERFACE)_LIBRARY" ${layer}_libraries)
endforeach()
set(all_libraries ${variants_libraries} ${search_libraries} ${engine_libraries} ${bench_libraries})

# Test code is mostly macro expansions, which take long to optimise and gain nothing by it.
add_compile_options(-O0)

# The support library sees every layer's headers but links none, so that testing the rules builds only the rules.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
gambeta_layer(gambeta_test_support ${support_sources})
foreach(library IN LISTS all_libraries)
  target_include_directories(gambeta_test_support PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()
target_link_libraries(gambeta_test_support PUBLIC Catch2::Catch2 fmt::fmt Threads::Threads)
target_compile_definitions(gambeta_test_support PUBLIC
  GAMBETA_EXECUTABLE="$<TARGET_FILE:gambeta>" GAMBETA_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_custom_target(tests)

function(gambeta_test_folder folder)
  string(REPLACE "/" "_" name "test_${folder}")
  file(GLOB sources ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE Catch2::Catch2WithMain gambeta_test_support ${variants_libraries})
  if(folder MATCHES "^search")
    target_link_libraries(${name} PRIVATE ${search_libraries})
  elseif(NOT folder MATCHES "^(variants|messages)")
    target_link_libraries(${name} PRIVATE ${all_libraries} nlohmann_json::nlohmann_json)
    add_dependencies(${name} gambeta)
  endif()
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT LANGUAGE=en)
endfunction()

file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
file(GLOB own_lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(TRANSFORM own_lists REPLACE "/[^/]*$" "" OUTPUT_VARIABLE own_folders)
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS own_folders)
  list(FILTER folders EXCLUDE REGEX "^${folder}(/|$)")
  add_subdirectory(${folder})
endforeach()
foreach(folder IN LISTS folders)
  gambeta_test_folder(${folder})
endforeach()
