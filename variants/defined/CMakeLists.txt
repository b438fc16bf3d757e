set(hot endings.cpp evaluator.cpp exchange.cpp generation.cpp legality.cpp position.cpp)
target_sources(gambeta_variants PRIVATE ${hot}
  definition.cpp keys.cpp movement.cpp ruleset.cpp sections.cpp values.cpp variant.cpp variant_file.cpp)
set_source_files_properties(${hot} TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
gambeta_embed(gambeta_variants parents.ini weights/general.txt weights/witch.txt)
