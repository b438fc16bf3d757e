gambeta_layer(gambeta_cecp clock.cpp command.cpp highlights.cpp loop.cpp piece_lines.cpp ply_game.cpp replies.cpp
  settings.cpp thinker.cpp)
target_link_libraries(gambeta_cecp PUBLIC gambeta_core gambeta_records)

target_sources(gambeta PRIVATE xboard_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_art gambeta_cecp)
