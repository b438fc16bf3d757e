gambeta_layer(gambeta_messages catalogue.cpp message.cpp)
gambeta_embed_folder(gambeta_messages catalogues)
target_link_libraries(gambeta_messages PUBLIC fmt::fmt)
