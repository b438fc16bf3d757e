gambeta_layer(gambeta_selfplay
  adjudication.cpp arbiter.cpp match_file.cpp openings.cpp plan.cpp progress.cpp runner.cpp)
target_link_libraries(gambeta_selfplay PUBLIC gambeta_report)

target_sources(gambeta PRIVATE match_flags.cpp selfplay_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_selfplay)
