gambeta_layer(gambeta_art art.cpp)
gambeta_embed_folder(gambeta_art pieces)
target_link_libraries(gambeta_art PUBLIC gambeta_variants)
