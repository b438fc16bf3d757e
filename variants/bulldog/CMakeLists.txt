set(hot_sources position.cpp generation.cpp legality.cpp endings.cpp exchange.cpp
  evaluation/attack_map.cpp evaluation/evaluator.cpp)

target_sources(gambeta_variants PRIVATE ${hot_sources} conventions.cpp variants.cpp)
set_source_files_properties(${hot_sources} TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
gambeta_embed(gambeta_variants weights/bulldog.txt weights/bulldog10.txt weights/chess.txt)
