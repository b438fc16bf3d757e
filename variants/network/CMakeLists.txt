target_sources(gambeta_variants PRIVATE accumulators.cpp evaluation.cpp network.cpp)
set_source_files_properties(accumulators.cpp TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
