gambeta_layer(gambeta_study findings.cpp forced_win.cpp odds_starts.cpp study.cpp value_fit.cpp)
target_link_libraries(gambeta_study PUBLIC gambeta_selfplay)

target_sources(gambeta PRIVATE study_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_study)
