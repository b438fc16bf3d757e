gambeta_layer(gambeta_learning learner.cpp piece_values.cpp)
target_link_libraries(gambeta_learning PUBLIC gambeta_study gambeta_tuning)

target_sources(gambeta PRIVATE learn_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_learning)
