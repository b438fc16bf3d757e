set(hot bulldog_terms/attack_map.cpp bulldog_terms/evaluator.cpp)
target_sources(gambeta_variants PRIVATE ${hot} built_in.cpp networks.cpp)
set_source_files_properties(${hot} TARGET_DIRECTORY gambeta_variants PROPERTIES COMPILE_OPTIONS "${hot_options}")
# The networks are large, and would be read again whenever anything beside them changed.
set_source_files_properties(networks.cpp TARGET_DIRECTORY gambeta_variants PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gambeta_embed(gambeta_variants built_in.ini catalogue.ini
  weights/bulldog.txt weights/bulldog10.txt weights/chess.txt weights/witch.txt)
gambeta_embed_folder(gambeta_variants networks)
