target_sources(gambeta_variants PRIVATE built_in.cpp networks.cpp)
# The networks are large, and would be read again whenever anything beside them changed.
set_source_files_properties(networks.cpp TARGET_DIRECTORY gambeta_variants PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gambeta_embed(gambeta_variants built_in.ini catalogue.ini)
gambeta_embed_folder(gambeta_variants networks)
