gambeta_layer(gambeta_selfplay
  adjudication.cpp match.cpp match_file.cpp openings.cpp progress.cpp referee.cpp runner.cpp)
target_link_libraries(gambeta_selfplay PUBLIC gambeta_report)

target_sources(gambeta PRIVATE match_flags.cpp selfplay_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_selfplay)
