gambeta_layer(gambeta_report identity.cpp outcome.cpp standings.cpp summary.cpp summary_json.cpp)
target_link_libraries(gambeta_report
  PUBLIC gambeta_players gambeta_records gambeta_statistics
  PRIVATE nlohmann_json::nlohmann_json)

target_sources(gambeta PRIVATE report_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_report)
