target_sources(gambeta_variants PRIVATE accumulators.cpp built_in.cpp evaluation.cpp network.cpp)
set_source_files_properties(accumulators.cpp built_in.cpp TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
gambeta_embed_folder(gambeta_variants networks)
target_include_directories(gambeta_variants PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
