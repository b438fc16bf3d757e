add_library(gambeta_fuzz_targets STATIC targets.cpp)
target_link_libraries(gambeta_fuzz_targets PUBLIC ${all_libraries})

# The seeds, and every input that once showed a fault, are replayed as an ordinary test.
gambeta_test_folder(fuzz)
target_link_libraries(test_fuzz PRIVATE gambeta_fuzz_targets)

if(GAMBETA_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE gambeta_fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
