gambeta_layer(gambeta_diagram caption.cpp svg.cpp)
target_link_libraries(gambeta_diagram PUBLIC gambeta_variants PRIVATE gambeta_art gambeta_core)
