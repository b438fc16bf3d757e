gambeta_layer(gambeta_players digest.cpp fields.cpp own_players.cpp side.cpp uci_link.cpp uci_player.cpp)
target_link_libraries(gambeta_players PUBLIC gambeta_core gambeta_system)
